#include "textflag.h"

// The assembler has no names for these. Each takes the numbers of its registers, the destination last, and works on
// eight lanes of 16 bits. SMLAL adds the products of the lower four to four lanes of 32 bits, and SMLAL2 of the upper.
#define SMAX(m, n, d)   WORD $(0x4e606400 | m<<16 | n<<5 | d)
#define SMIN(m, n, d)   WORD $(0x4e606c00 | m<<16 | n<<5 | d)
#define MUL16(m, n, d)  WORD $(0x4e609c00 | m<<16 | n<<5 | d)
#define SMLAL(m, n, d)  WORD $(0x0e608000 | m<<16 | n<<5 | d)
#define SMLAL2(m, n, d) WORD $(0x4e608000 | m<<16 | n<<5 | d)
#define SSHR2(n, d)     WORD $(0x4f1e0400 | n<<5 | d)

// These multiply the lower or upper eight of sixteen signed bytes, and add the products to eight lanes of 16 bits.
#define SMLAL8(m, n, d)  WORD $(0x0e208000 | m<<16 | n<<5 | d)
#define SMLAL28(m, n, d) WORD $(0x4e208000 | m<<16 | n<<5 | d)

// SCRELU adds the clipped squares of vector v, times the weights in vector w, to the sums low and high.
#define SCRELU(v, w, low, high) \
	SMAX(30, v, v);   \
	SMIN(31, v, v);   \
	MUL16(v, w, w);   \
	SMLAL(v, w, low); \
	SMLAL2(v, w, high)

// ROW turns an input into the address of its row's part for this chunk.
#define ROW(input) \
	EORW R5, input; \
	MADD R7, R2, input, input

// func advanceNEON(values []int16, rows *int16, steps []step, perspective Input, output *int16) int32
TEXT ·advanceNEON(SB), NOSPLIT, $0-76
	MOVD  values_base+0(FP), R0
	MOVD  values_len+8(FP), R1
	MOVD  rows+24(FP), R2
	MOVD  steps_base+32(FP), R3
	MOVD  steps_len+40(FP), R4
	MOVWU perspective+56(FP), R5
	MOVD  output+64(FP), R6
	LSL   $1, R1, R7            // the bytes of a row
	MOVD  $255, R8              // HiddenOne
	VDUP  R8, V31.H8
	VEOR  V30.B16, V30.B16, V30.B16
	VMOV  V30.B16, V26.B16      // V26 to V29 are the sums
	VMOV  V30.B16, V27.B16
	VMOV  V30.B16, V28.B16
	VMOV  V30.B16, V29.B16

chunk: // 64 values, which stay in V0 to V7 through all the steps
	ADD  $64, R0, R12
	VLD1 (R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1 (R12), [V4.H8, V5.H8, V6.H8, V7.H8]
	MOVD R3, R8
	MOVD R4, R9
	CBZ  R9, output

step:
	LDPW.P 8(R8), (R10, R11)
	ROW(R10)
	ROW(R11)
	VLD1.P 64(R10), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1   (R10), [V12.H8, V13.H8, V14.H8, V15.H8]
	VLD1.P 64(R11), [V16.H8, V17.H8, V18.H8, V19.H8]
	VLD1   (R11), [V20.H8, V21.H8, V22.H8, V23.H8]
	VADD   V8.H8, V0.H8, V0.H8
	VADD   V9.H8, V1.H8, V1.H8
	VADD   V10.H8, V2.H8, V2.H8
	VADD   V11.H8, V3.H8, V3.H8
	VADD   V12.H8, V4.H8, V4.H8
	VADD   V13.H8, V5.H8, V5.H8
	VADD   V14.H8, V6.H8, V6.H8
	VADD   V15.H8, V7.H8, V7.H8
	VSUB   V16.H8, V0.H8, V0.H8
	VSUB   V17.H8, V1.H8, V1.H8
	VSUB   V18.H8, V2.H8, V2.H8
	VSUB   V19.H8, V3.H8, V3.H8
	VSUB   V20.H8, V4.H8, V4.H8
	VSUB   V21.H8, V5.H8, V5.H8
	VSUB   V22.H8, V6.H8, V6.H8
	VSUB   V23.H8, V7.H8, V7.H8
	SUBS   $1, R9
	BNE    step

output:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VLD1.P 64(R6), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1.P 64(R6), [V12.H8, V13.H8, V14.H8, V15.H8]
	SCRELU(0, 8, 26, 27)
	SCRELU(1, 9, 28, 29)
	SCRELU(2, 10, 26, 27)
	SCRELU(3, 11, 28, 29)
	SCRELU(4, 12, 26, 27)
	SCRELU(5, 13, 28, 29)
	SCRELU(6, 14, 26, 27)
	SCRELU(7, 15, 28, 29)
	ADD    $128, R2
	SUBS   $64, R1
	BGT    chunk

	VADD  V27.S4, V26.S4, V26.S4
	VADD  V29.S4, V28.S4, V28.S4
	VADD  V28.S4, V26.S4, V26.S4
	VADDV V26.S4, V26
	VMOV  V26.S[0], R0
	MOVW  R0, ret+72(FP)
	RET

// PAIRS adds the products of sixteen units' pairs of weights and the two terms in V24 and V25 to the sums low and high.
#define PAIRS(weights, low, high) \
	VLD2.P 32(weights), [V26.B16, V27.B16]; \
	SMLAL8(24, 26, low);                    \
	SMLAL28(24, 26, high);                  \
	SMLAL8(25, 27, low);                    \
	SMLAL28(25, 27, high)

// REPLACE puts the four vectors from V16 on, shifted, in place of the last part, in the values and at R2.
#define REPLACE(values) \
	SSHR2(16, 16);                                   \
	SSHR2(17, 17);                                   \
	SSHR2(18, 18);                                   \
	SSHR2(19, 19);                                   \
	VLD1   (values), [V20.H8, V21.H8, V22.H8, V23.H8]; \
	VLD1   (R2), [V24.H8, V25.H8, V26.H8, V27.H8];   \
	VST1.P [V16.H8, V17.H8, V18.H8, V19.H8], 64(R2); \
	JOIN(VSUB, V16, V17, V18, V19, V24, V25, V26, V27); \
	JOIN(VADD, V16, V17, V18, V19, V20, V21, V22, V23); \
	VST1.P [V16.H8, V17.H8, V18.H8, V19.H8], 64(values)

// JOIN sets the four vectors from V16 on to four plus or minus four others.
#define JOIN(op, a, b, c, d, e, f, g, h) \
	op e.H8, a.H8, V16.H8; \
	op f.H8, b.H8, V17.H8; \
	op g.H8, c.H8, V18.H8; \
	op h.H8, d.H8, V19.H8

// func weighNEON(white, black *units, last *surveyPart, s *Survey, weights *SurveyWeights, level *units)
TEXT ·weighNEON(SB), NOSPLIT, $0-48
	MOVD   white+0(FP), R0
	MOVD   black+8(FP), R1
	MOVD   last+16(FP), R2
	MOVD   s+24(FP), R3
	MOVD   weights+32(FP), R4
	MOVD   level+40(FP), R5
	VEOR   V0.B16, V0.B16, V0.B16 // V0 to V7 are for the sums of the terms, and V8 to V15 for the leads
	VMOV   V0.B16, V1.B16
	VMOV   V0.B16, V2.B16
	VMOV   V0.B16, V3.B16
	VMOV   V0.B16, V4.B16
	VMOV   V0.B16, V5.B16
	VMOV   V0.B16, V6.B16
	VMOV   V0.B16, V7.B16
	VLD1.P 64(R5), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1   (R5), [V12.H8, V13.H8, V14.H8, V15.H8]
	ADD    $64, R3, R6            // the leads, and their weights
	ADD    $4096, R4, R7
	MOVD   $32, R8

pair:
	VLD2R.P 2(R3), [V24.B16, V25.B16]
	PAIRS(R4, 0, 1)
	PAIRS(R4, 2, 3)
	PAIRS(R4, 4, 5)
	PAIRS(R4, 6, 7)
	VLD2R.P 2(R6), [V24.B16, V25.B16]
	PAIRS(R7, 8, 9)
	PAIRS(R7, 10, 11)
	PAIRS(R7, 12, 13)
	PAIRS(R7, 14, 15)
	SUBS    $1, R8
	BNE     pair

	JOIN(VADD, V0, V1, V2, V3, V8, V9, V10, V11)
	REPLACE(R0)
	JOIN(VADD, V4, V5, V6, V7, V12, V13, V14, V15)
	REPLACE(R0)
	JOIN(VSUB, V0, V1, V2, V3, V8, V9, V10, V11)
	REPLACE(R1)
	JOIN(VSUB, V4, V5, V6, V7, V12, V13, V14, V15)
	REPLACE(R1)
	RET
