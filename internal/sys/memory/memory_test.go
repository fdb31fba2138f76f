package memory

import (
	"slices"
	"strings"
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

func TestAllocateGivesZeros(t *testing.T) {
	values, free, err := Allocate[uint64](1000, 0)
	if err != nil {
		t.Fatal(err)
	}
	defer free()
	if values[999]++; !slices.Equal(values, append(make([]uint64, 999), 1)) {
		t.Errorf("the values are %v", values)
	}
}

func TestMoreThanAnyMachineHasIsAnError(t *testing.T) {
	if _, _, err := Allocate[[1 << 30]byte](1<<30, 0); err == nil {
		t.Error("an exbibyte is allocated")
	}
}

// Linux grants all of its memory to whoever asks, though some is always in use.
func TestAllOfTheMachinesMemoryIsRefused(t *testing.T) {
	total, err := memlimit.FromSystem()
	if err != nil {
		t.Skip("the system does not tell its memory")
	}
	if _, _, err := Allocate[byte](int(total-1<<20), 0); err == nil || !strings.Contains(err.Error(), "MB to spare") {
		t.Errorf("the error is %v", err)
	}
}
