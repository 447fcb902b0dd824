package bot

import "testing"

func TestANoticeReachesThePartysChannelFromAnother(t *testing.T) {
	r := newRig(t)
	r.do(r.gm, "/setup system system:tar scope:server")
	r.do(r.gm, "/party create name:Lanterns")
	r.do(r.alice, "/party join character:Fighter")
	saysPrivately(t, r.do(r.alice, "/sheet set character:Fighter stats:str=9"), "Fighter")
	r.post("8 → 9")

	elsewhere := seat(t, r.Channel.Guild.Channel())
	elsewhere.do(elsewhere.alice, "/sheet set character:Fighter stats:str=10")
	says(t, r.post("9 → 10"), "in another channel")
	r.restart()
	quiet()
	equal(t, "notices", len(r.posts("9 → 10")), 1)
	equal(t, "notices elsewhere", len(elsewhere.posts("9 → 10")), 0)
}
