package nnue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"careen/internal/sys/files"
)

// A file is the magic, the version and the width in 32 bits each, Rows, Bias, Output and OutputBias, and the CRC-32
// of all that. A correction is of version 2, in which its [Shape] follows the width. Version 3 has a shape
// whether it corrects or not, and Survey after OutputBias. Numbers are little-endian.
const (
	magic             = "careen network\n\x00"
	wholeVersion      = 1
	correctionVersion = 2
	surveyVersion     = 3
)

// ErrForeign is the error for a file that holds something else.
var ErrForeign = errors.New("it is not a network of Careen's")

// File is the format, for a command that writes one.
var File = files.Format{Name: "a network", Matches: func(head []byte) bool { return bytes.HasPrefix(head, []byte(magic)) }}

func (n *Network) parts() []any {
	parts := []any{n.Rows, n.Bias, n.Output, n.OutputBias[:]}
	if n.Survey != nil {
		parts = append(parts, n.Survey)
	}
	return parts
}

// Encode returns the network's file.
func (n *Network) Encode() []byte {
	file, head := []byte(magic), []any{[]uint32{wholeVersion, uint32(n.Width)}}
	if n.Survey != nil {
		head = []any{[]uint32{surveyVersion, uint32(n.Width)}, n.Shape}
	} else if n.Corrects() {
		head = []any{[]uint32{correctionVersion, uint32(n.Width)}, n.Shape}
	}
	for _, part := range append(head, n.parts()...) {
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
	version, width, rest := binary.LittleEndian.Uint32(rest), binary.LittleEndian.Uint32(rest[4:]), rest[8:]
	var shape Shape
	switch version {
	case wholeVersion:
	case correctionVersion, surveyVersion:
		size, err := binary.Decode(rest, binary.LittleEndian, &shape)
		if err != nil || version == correctionVersion && !shape.Corrects() {
			return nil, damaged
		}
		rest = rest[size:]
	default:
		return nil, fmt.Errorf("its format has version %d, and this program reads versions %d to %d", version, wholeVersion, surveyVersion)
	}
	n, err := New(int(width), shape)
	if err != nil {
		return nil, err
	}
	if version == surveyVersion {
		n.Survey = new(SurveyWeights)
	}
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
