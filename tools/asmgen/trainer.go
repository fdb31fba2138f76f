package main

import (
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

const floatBytes = 4

// forward writes trainer.forwardAVX2.
func forward() {
	build.TEXT("forwardAVX2", build.NOSPLIT, "func(values []float32, rows *float32, inputs []int32, output *float32) float32")
	values, rows, inputs, count, output := base("values"), pointer("rows"), base("inputs"), length("inputs"), pointer("output")
	sum, low, high := zero(), zero(), splat(math.Float32bits(1))
	eachChunk(length("values"), floatBytes, []reg.Register{values, rows, output}, func() {
		layer := vectors(chunk * floatBytes / target.bytes)
		for i, v := range layer {
			build.VMOVUPS(vector(values, i), v)
		}
		each(count, func(input reg.Register) {
			row := offset(operand.Mem{Base: inputs, Index: input, Scale: 4})
			for i, v := range layer {
				build.VADDPS(indexed(rows, row, floatBytes, i), v, v)
			}
		})
		for i, v := range layer {
			build.VMAXPS(low, v, v)
			build.VMINPS(high, v, v)
			build.VMOVUPS(v, vector(values, i))
			build.VMULPS(v, v, v)
			build.VFMADD231PS(vector(output, i), v, sum)
		}
	})
	result := total(sum, build.VADDPS)
	build.VZEROUPPER()
	build.Store(result, build.ReturnIndex(0))
	build.RET()
}

// backward writes trainer.backwardAVX2.
func backward() {
	const less = 1 // the comparison
	build.TEXT("backwardAVX2", build.NOSPLIT,
		"func(values []float32, rowGradients *float32, inputs []int32, output, outputGradients *float32, gradient float32)")
	values, rows, inputs, count := base("values"), pointer("rowGradients"), base("inputs"), length("inputs")
	output, outputGradients, gradient, high := pointer("output"), pointer("outputGradients"), build.YMM(), splat(math.Float32bits(1))
	argument, _ := build.Param("gradient").Resolve()
	build.VBROADCASTSS(argument.Addr, gradient)
	eachChunk(length("values"), floatBytes, []reg.Register{values, rows, output, outputGradients}, func() {
		layer := vectors(chunk * floatBytes / target.bytes)
		for i, v := range layer {
			value, unclipped := build.YMM(), build.YMM()
			build.VMOVUPS(vector(values, i), value)
			build.VCMPPS(operand.U8(less), high, value, unclipped)
			build.VMULPS(gradient, value, v)
			build.VFMADD213PS(vector(outputGradients, i), v, value)
			build.VMOVUPS(value, vector(outputGradients, i))
			build.VMULPS(vector(output, i), v, v)
			build.VADDPS(v, v, v)
			build.VANDPS(unclipped, v, v)
			build.VMOVUPS(v, vector(values, i))
		}
		each(count, func(input reg.Register) {
			row := offset(operand.Mem{Base: inputs, Index: input, Scale: 4})
			for i, v := range layer {
				sum := build.YMM()
				build.VADDPS(indexed(rows, row, floatBytes, i), v, sum)
				build.VMOVUPS(sum, indexed(rows, row, floatBytes, i))
			}
		})
	})
	build.VZEROUPPER()
	build.RET()
}

// eachTerm runs body with each of the terms in all lanes, and moves the address of its row along.
func eachTerm(rows reg.Register, body func(term reg.VecVirtual)) {
	terms, count, term := base("terms"), length("terms"), build.YMM()
	build.Label("term")
	build.VBROADCASTSS(operand.Mem{Base: terms}, term)
	body(term)
	build.ADDQ(operand.U8(floatBytes), terms)
	build.ADDQ(operand.U32(chunk*floatBytes), rows)
	build.DECQ(count)
	build.JG(operand.LabelRef("term"))
}

// denseForward writes trainer.denseForwardAVX2.
func denseForward() {
	build.TEXT("denseForwardAVX2", build.NOSPLIT, "func(values, rows *float32, terms []float32)")
	values, rows, layer := pointer("values"), pointer("rows"), vectors(chunk*floatBytes/target.bytes)
	for _, v := range layer {
		build.VPXOR(v, v, v)
	}
	eachTerm(rows, func(term reg.VecVirtual) {
		for i, v := range layer {
			build.VFMADD231PS(vector(rows, i), term, v)
		}
	})
	for i, v := range layer {
		build.VMOVUPS(v, vector(values, i))
	}
	build.VZEROUPPER()
	build.RET()
}

// denseBackward writes trainer.denseBackwardAVX2.
func denseBackward() {
	build.TEXT("denseBackwardAVX2", build.NOSPLIT, "func(values, rowGradients *float32, terms []float32)")
	values, rows, layer := pointer("values"), pointer("rowGradients"), vectors(chunk*floatBytes/target.bytes)
	for i, v := range layer {
		build.VMOVUPS(vector(values, i), v)
	}
	eachTerm(rows, func(term reg.VecVirtual) {
		for i, v := range layer {
			sum := build.YMM()
			build.VMOVUPS(vector(rows, i), sum)
			build.VFMADD231PS(v, term, sum)
			build.VMOVUPS(sum, vector(rows, i))
		}
	})
	build.VZEROUPPER()
	build.RET()
}
