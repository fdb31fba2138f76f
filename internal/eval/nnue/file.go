package nnue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
)

// A file is the magic, the version and the width in 32 bits each, Rows, Bias, Output and OutputBias, and the CRC-32
// of all that. Numbers are little-endian.
const (
	magic   = "careen network\n\x00"
	version = 1
)

// ErrForeign is the error for a file that holds something else.
var ErrForeign = errors.New("it is not a network of Careen's")

func (n *Network) parts() []any {
	return []any{n.Rows, n.Bias, n.Output, n.OutputBias[:]}
}

// Encode returns the network's file.
func (n *Network) Encode() []byte {
	file := []byte(magic)
	for _, part := range append([]any{[]uint32{version, uint32(n.Width)}}, n.parts()...) {
		file, _ = binary.Append(file, binary.LittleEndian, part) // slices of numbers never fail
	}
	return binary.LittleEndian.AppendUint32(file, crc32.ChecksumIEEE(file))
}

// Decode reads a network's file.
func Decode(file []byte) (*Network, error) {
	rest, ok := bytes.CutPrefix(file, []byte(magic))
	if !ok {
		return nil, ErrForeign
	}
	damaged := errors.New("its network is damaged or cut short")
	if len(rest) < 12 {
		return nil, damaged
	}
	if v := binary.LittleEndian.Uint32(rest); v != version {
		return nil, fmt.Errorf("its format has version %d, and this program reads version %d", v, version)
	}
	n, err := New(int(binary.LittleEndian.Uint32(rest[4:])))
	if err != nil {
		return nil, err
	}
	rest = rest[8:]
	for _, part := range n.parts() {
		size, err := binary.Decode(rest, binary.LittleEndian, part)
		if err != nil {
			return nil, damaged
		}
		rest = rest[size:]
	}
	if len(rest) != 4 || binary.LittleEndian.Uint32(rest) != crc32.ChecksumIEEE(file[:len(file)-4]) ||
		slices.Max(n.Output) > MaxOutput || slices.Min(n.Output) < -MaxOutput {
		return nil, damaged
	}
	return n, nil
}
