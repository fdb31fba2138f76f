package pages

import (
	"slices"
	"testing"
)

func TestAllocateGivesZeros(t *testing.T) {
	values, free, err := Allocate[uint64](1000)
	if err != nil {
		t.Fatal(err)
	}
	defer free()
	if values[999]++; !slices.Equal(values, append(make([]uint64, 999), 1)) {
		t.Errorf("the values are %v", values)
	}
}

func TestMoreThanAnyMachineHasIsAnError(t *testing.T) {
	if _, _, err := Allocate[[1 << 30]byte](1 << 30); err == nil {
		t.Error("an exbibyte is allocated")
	}
}
