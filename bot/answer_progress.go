package bot

import "riposte/bot/rest"

// showProgress writes in the placeholder, for the answer to replace. It reports false if no answer could follow.
func (x *interaction) showProgress(text string) bool {
	x.deferResponse()
	if x.deferred && !x.silent {
		_ = x.discord.EditOriginal(x.ctx, x.in, rest.Message{Content: text}) // the next report, or the answer, makes up for it
	}
	return x.deferred && x.ctx.Err() == nil
}
