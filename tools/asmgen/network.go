package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// advance writes nnue.advanceAVX2.
func advance() {
	const size, hiddenOne = 2, 255
	build.TEXT("advanceAVX2", build.NOSPLIT, "func(values []int16, rows *int16, steps []struct{ add, subtract int32 }, perspective int32, output *int16) int32")
	values, rows, steps, count, output := base("values"), pointer("rows"), base("steps"), length("steps"), pointer("output")
	perspective, width := build.Load(build.Param("perspective"), build.GP32()), length("values")
	row := func(input operand.Mem) reg.Register {
		address := build.GP64()
		build.MOVL(input, address.As32())
		build.XORL(perspective, address.As32())
		build.IMULQ(width, address)
		build.LEAQ(operand.Mem{Base: rows, Index: address, Scale: size}, address)
		return address
	}
	sum, low, high := zero(), zero(), splat(hiddenOne<<16|hiddenOne)
	eachChunk(length("values"), size, []reg.Register{values, rows, output}, func() {
		layer := vectors(chunk * size / vectorBytes)
		for i, v := range layer {
			build.VMOVDQU(vector(values, i), v)
		}
		each(count, func(step reg.Register) {
			add := row(operand.Mem{Base: steps, Index: step, Scale: 8})
			subtract := row(operand.Mem{Base: steps, Index: step, Scale: 8, Disp: 4})
			for i, v := range layer {
				build.VPADDW(vector(add, i), v, v)
				build.VPSUBW(vector(subtract, i), v, v)
			}
		})
		for i, v := range layer {
			product := build.YMM()
			build.VMOVDQU(v, vector(values, i))
			build.VPMAXSW(low, v, v)
			build.VPMINSW(high, v, v)
			build.VPMULLW(vector(output, i), v, product)
			build.VPMADDWD(v, product, product)
			build.VPADDD(product, sum, sum)
		}
	})
	result := build.GP32()
	build.VMOVD(total(sum, build.VPADDD), result)
	build.Store(result, build.ReturnIndex(0))
	build.VZEROUPPER()
	build.RET()
}
