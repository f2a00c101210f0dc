package lesson

var fiveFlips, peak, howWrong, threeHeads, prior, tooRich, twoCures, realTacks Lesson
var _, _ = right, wrong
