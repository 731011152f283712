package line

import "context"

// chooseSkill lists the skills with how each stands, and starts the drill that is chosen.
func (c *Console) chooseSkill(ctx context.Context) {
	skills := c.Learner.SkillsMenu()
	c.menu(func() (title string, entries []entry) {
		for _, s := range skills {
			entries = append(entries, entry{
				label: s.Label(c.Presenter),
				run:   func() { c.take(ctx, s.Offer) },
			})
		}
		return c.Text("drill.skills") + "\n" + c.Text("drill.choose"), entries
	})
}
