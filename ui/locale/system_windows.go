package locale

import "golang.org/x/sys/windows"

// systemTag is the user's display language, since Windows sets no LANG.
func systemTag() string {
	tags, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(tags) == 0 {
		return ""
	}
	return tags[0]
}
