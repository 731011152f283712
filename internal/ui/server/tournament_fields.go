package server

// editedField is one of several that a form saves together. The form sends back what it was drawn
// with, and only what differs is saved, so that a page that is out of date puts nothing back.
type editedField struct{ Name, Value, Was string }

const wasPrefix = "was-"

// editedFields takes the stored values by their fields' names. A form that was refused keeps what was typed.
func (v *tournamentVisit) editedFields(stored map[string]string) map[string]editedField {
	fields := map[string]editedField{}
	for name, value := range stored {
		field := editedField{name, value, value}
		if typed := v.edited(name); typed != nil {
			field.Value = *typed
		}
		fields[name] = field
	}
	return fields
}

// edited is nil unless the teacher changed the field.
func (v *tournamentVisit) edited(name string) *string {
	form := v.r.PostForm
	isAsDrawn := form.Has(wasPrefix+name) && form.Get(wasPrefix+name) == form.Get(name)
	if !form.Has(name) || isAsDrawn {
		return nil
	}
	return new(form.Get(name))
}
