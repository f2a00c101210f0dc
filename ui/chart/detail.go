package chart

// Detail is how much a renderer can show of a figure. Whoever makes the figure
// goes by this, and needs to know nothing of cells or pixels.
type Detail struct {
	Steps   int  // places along the x axis that can be told apart
	Bars    int  // bars that fit side by side
	Entries int  // entries of a list that fit one above another
	Narrow  bool // there is little room for a formula or a legend
	Coarse  bool // a line is nearly as thick as a row of text, so few fit
	Print   bool // it stands alone, so its legend must name everything
	Height  Height
}

// Height is a class of plot height. A lower plot needs a shorter y axis.
type Height int

// The classes.
const (
	Low Height = iota
	Middling
	Tall
)
