package variant_test

import (
	"fmt"

	"careen/variant"
)

func ExampleTable() {
	v, _ := variant.Table().Find("Fischer-Random")
	fmt.Println(v.Name, v.Credit)
	// Output: chess960 by Bobby Fischer
}
