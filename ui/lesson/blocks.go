package lesson

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// block is a part of a Markdown file, with its text as it was written. Inline
// marks are not parsed, since * and _ are common in θ* and in formulas.
type block struct {
	Passage
	kind blockKind
}

type blockKind int

const (
	paragraph blockKind = iota
	title
	heading
	code // one line of it
	item
	quote // or anything else below an item's first paragraph
)

var comment = regexp.MustCompile(`(?s)<!--.*?-->`)

// withoutComments leaves every other line at its number.
func withoutComments(markdown string) string {
	return comment.ReplaceAllStringFunc(markdown, func(found string) string {
		return strings.Repeat("\n", strings.Count(found, "\n"))
	})
}

// blocksOf takes HTML for plain text.
func blocksOf(markdown string) []block {
	isHTML := func(p util.PrioritizedValue) bool { return p.Value == parser.NewHTMLBlockParser() }
	parsers := parser.WithBlockParsers(slices.DeleteFunc(parser.DefaultBlockParsers(), isHTML)...)
	source := []byte(markdown)
	document := parser.NewParser(parsers).Parse(text.NewReader(source))

	var blocks []block
	line, counted := 1, 0
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || node.Type() != ast.TypeBlock {
			return ast.WalkContinue, nil
		}
		kind := kindOf(node)
		for i := range node.Lines().Len() {
			segment := node.Lines().At(i)
			line += bytes.Count(source[counted:max(segment.Start, counted)], []byte("\n"))
			counted = max(segment.Start, counted)
			words := strings.TrimSpace(string(segment.Value(source)))
			if i > 0 && kind != code {
				blocks[len(blocks)-1].Text += "\n" + words
			} else {
				blocks = append(blocks, block{Passage{Text: words, Line: line}, kind})
			}
		}
		return ast.WalkContinue, nil
	})
	return blocks
}

func kindOf(node ast.Node) blockKind {
	asHeading, isHeading := node.(*ast.Heading)
	parent := node.Parent()
	switch {
	case isHeading && asHeading.Level == 1:
		return title
	case isHeading && asHeading.Level == 2:
		return heading
	case node.Kind() == ast.KindCodeBlock || node.Kind() == ast.KindFencedCodeBlock:
		return code
	case parent.Kind() == ast.KindListItem && node.PreviousSibling() == nil:
		return item
	case parent.Kind() != ast.KindDocument:
		return quote
	}
	return paragraph
}

var inlineMarks = regexp.MustCompile("\\*\\*(\\S[^*]*)\\*\\*|`([^`]*)`|\\\\([*_`#<\\[])")

// plain is a passage without the marks for bold and code, or backslashes before Markdown's signs.
func (p Passage) plain() Passage {
	p.Text = inlineMarks.ReplaceAllString(p.Text, "$1$2$3")
	return p
}
