package assignment

// DueDate is YYYY-MM-DD, or "".
func (a *Assignment) DueDate() string {
	if a.Due == 0 {
		return ""
	}
	return a.Due.String()
}
