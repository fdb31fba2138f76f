// Asmgen writes the x86 assembly of the network and of its trainer. It is a module of its own, so that avo stays
// out of the engine's dependencies. Each routine has a twin in Go, which says what it does.
package main

import (
	"flag"
	"log"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// chunk is the numbers of a layer that are in registers at once.
const chunk = 64

// extension is a set of instructions, with those whose names differ from one to the next.
type extension struct {
	name      string
	bytes     int
	register  func() reg.VecVirtual
	move, xor func(...operand.Op)
}

var (
	avx2 = extension{"AVX2", 32, build.YMM,
		func(o ...operand.Op) { build.VMOVDQU(o[0], o[1]) }, func(o ...operand.Op) { build.VPXOR(o[0], o[1], o[2]) }}
	avx512 = extension{"AVX512", 64, build.ZMM, build.VMOVDQU64, build.VPXORD}

	// target is the one that is being written.
	target = avx2
)

func main() {
	part := flag.String("part", "", "network or trainer")
	flag.Parse()
	switch *part {
	case "network":
		for _, target = range []extension{avx2, avx512} {
			advance()
			weigh()
		}
	case "trainer":
		forward()
		backward()
		denseForward()
		denseBackward()
	default:
		log.Fatal("-part must be network or trainer")
	}
	build.Generate()
}

// pointer and length load an argument, or a part of a slice.
func pointer(name string) reg.Register { return build.Load(build.Param(name), build.GP64()) }
func base(name string) reg.Register    { return build.Load(build.Param(name).Base(), build.GP64()) }
func length(name string) reg.Register  { return build.Load(build.Param(name).Len(), build.GP64()) }

// vector returns the ith vector from an address on.
func vector(address reg.Register, i int) operand.Mem {
	return operand.Mem{Base: address, Disp: i * target.bytes}
}

// indexed is vector for the address of an element of so many bytes.
func indexed(address, index reg.Register, size uint8, i int) operand.Mem {
	return operand.Mem{Base: address, Index: index, Scale: size, Disp: i * target.bytes}
}

func vectors(n int) (registers []reg.VecVirtual) {
	for range n {
		registers = append(registers, target.register())
	}
	return registers
}

func zero() reg.VecVirtual {
	v := target.register()
	target.xor(v, v, v)
	return v
}

// splat returns a vector with these 32 bits in each lane.
func splat(bits uint32) reg.VecVirtual {
	scalar, v := build.GP32(), target.register()
	build.MOVL(operand.U32(bits), scalar)
	build.VMOVD(scalar, v.AsX())
	build.VPBROADCASTD(v.AsX(), v)
	return v
}

// eachChunk runs body for each chunk of a layer whose numbers have so many bytes, and moves the addresses along.
func eachChunk(width reg.Register, size int, addresses []reg.Register, body func()) {
	build.Label("chunk")
	body()
	for _, address := range addresses {
		build.ADDQ(operand.U32(chunk*size), address)
	}
	build.SUBQ(operand.U8(chunk), width)
	build.JG(operand.LabelRef("chunk"))
}

// each runs body with each index below count, the highest first.
func each(count reg.Register, body func(i reg.Register)) {
	i := build.GP64()
	build.MOVQ(count, i)
	build.DECQ(i)
	build.JL(operand.LabelRef("done"))
	build.Label("row")
	body(i)
	build.DECQ(i)
	build.JGE(operand.LabelRef("row"))
	build.Label("done")
}

// offset loads an int32 from memory as an index.
func offset(from operand.Mem) reg.Register {
	index := build.GP64()
	build.MOVLQSX(from, index)
	return index
}

// total adds up a vector's lanes of 32 bits with this instruction, and returns the register whose lowest lane has the sum.
func total(sum reg.VecVirtual, add func(...operand.Op)) reg.Register {
	if target.name == avx512.name {
		upper := build.YMM()
		build.VEXTRACTI64X4(operand.U8(1), sum, upper)
		add(upper, sum.AsY(), sum.AsY())
	}
	other := build.XMM()
	build.VEXTRACTI128(operand.U8(1), sum.AsY(), other)
	add(other, sum.AsX(), sum.AsX())
	for _, order := range []uint8{0b01001110, 0b10110001} {
		build.VPSHUFD(operand.U8(order), sum.AsX(), other)
		add(other, sum.AsX(), sum.AsX())
	}
	return sum.AsX()
}
