package locale

import "cmp"

// koreanWords is the Korean for the words that settings have as their values. Flags keep the English.
var koreanWords = map[string]string{
	"on": "켬", "off": "끔", "en": "영어", "ko": "한국어",
	"log": "로그", "raw": "그대로", "negative": "음의 로그",
	"hoeffding": "호에프딩", "wald": "왈드", "wilson": "윌슨", "exact": "클로퍼–피어슨", "credible": "신용", "anytime": "상시 유효",
	"sine": "사인", "line": "직선", "cubic": "삼차",
	"each": "행마다", "running": "누적",
	"underfit": "과소적합", "good": "적절", "overfit": "과적합",
}

// Word is a setting's value, or a verdict, in the language.
func (l Lang) Word(english string) string {
	if l == Korean {
		return cmp.Or(koreanWords[english], english)
	}
	return english
}

// EnglishWord is the inverse of Word, so that a value can be typed as it is shown.
func EnglishWord(word string) string {
	for english, korean := range koreanWords {
		if korean == word {
			return english
		}
	}
	return word
}
