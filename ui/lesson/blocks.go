package lesson

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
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
	comment
)

func blocksOf(markdown string) []block {
	source := []byte(markdown)
	document := parser.NewParser(parser.WithBlockParsers(parser.DefaultBlockParsers()...)).Parse(text.NewReader(source))
	var blocks []block
	line, counted := 1, 0
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering || node.Type() != ast.TypeBlock {
			return ast.WalkContinue, nil
		}
		kind := kindOf(node, source)
		for i := range node.Lines().Len() {
			segment := node.Lines().At(i)
			line += bytes.Count(source[counted:max(segment.Start, counted)], []byte("\n"))
			counted = max(segment.Start, counted)
			words := strings.TrimSpace(string(segment.Value(source)))
			if i > 0 && kind != code {
				blocks[len(blocks)-1].Text += " " + words
			} else {
				blocks = append(blocks, block{Passage{Text: words, Line: line}, kind})
			}
		}
		return ast.WalkContinue, nil
	})
	return blocks
}

func kindOf(node ast.Node, source []byte) blockKind {
	parent := node.Parent()
	switch node := node.(type) {
	case *ast.Heading:
		return map[int]blockKind{1: title, 2: heading}[node.Level]
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		return code
	case *ast.HTMLBlock:
		if bytes.HasPrefix(bytes.TrimSpace(node.Lines().Value(source)), []byte("<!--")) {
			return comment
		}
	}
	switch {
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
