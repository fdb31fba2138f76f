package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// advance writes the twin of nnue.advanceInGo.
func advance() {
	const size, hiddenOne = 2, 255
	build.TEXT("advance"+target.name, build.NOSPLIT, "func(values []int16, rows *int16, steps []struct{ add, subtract int32 }, perspective int32, output *int16) int32")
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
		layer := vectors(chunk * size / target.bytes)
		for i, v := range layer {
			target.move(vector(values, i), v)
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
			product := target.register()
			target.move(v, vector(values, i))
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

// weigh writes the twin of nnue.weighInGo.
func weigh() {
	const size, terms, surveyShift = 2, 64, 2
	count := chunk * size / target.bytes
	build.TEXT("weigh"+target.name, build.NOSPLIT, "func(white, black, last *int16, survey *uint8, weights *int8, level *int16)")
	survey, weights, level := pointer("survey"), pointer("weights"), pointer("level")
	sums, leads := vectors(count), vectors(count)
	for i := range count {
		target.xor(sums[i], sums[i], sums[i])
		target.move(vector(level, i), leads[i])
	}
	pairs := build.GP64()
	build.MOVQ(operand.U32(terms/2), pairs)
	build.Label("pair")
	for half, layer := range [][]reg.VecVirtual{sums, leads} {
		pair := target.register()
		build.VPBROADCASTW(operand.Mem{Base: survey, Disp: half * terms}, pair)
		for i, v := range layer {
			products := target.register()
			build.VPMADDUBSW(vector(weights, half*terms/2*count+i), pair, products)
			build.VPADDW(products, v, v)
		}
	}
	build.ADDQ(operand.U8(2), survey)
	build.ADDQ(operand.U32(count*target.bytes), weights)
	build.DECQ(pairs)
	build.JG(operand.LabelRef("pair"))

	last := pointer("last")
	for side, join := range []func(...operand.Op){build.VPADDW, build.VPSUBW} {
		values := pointer([]string{"white", "black"}[side])
		for i := range count {
			part, value := target.register(), target.register()
			join(leads[i], sums[i], part)
			build.VPSRAW(operand.U8(surveyShift), part, part)
			build.VPADDW(vector(values, i), part, value)
			build.VPSUBW(vector(last, side*count+i), value, value)
			target.move(value, vector(values, i))
			target.move(part, vector(last, side*count+i))
		}
	}
	build.VZEROUPPER()
	build.RET()
}
