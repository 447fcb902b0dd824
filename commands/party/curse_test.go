package party_test

import "testing"

func TestACurseSpoilsRestsUntilItIsLifted(t *testing.T) {
	x := bramIsUp(crew(t).Do(`bob: /sheet add character:Odo kind:spell name:"Remove Curse"`))
	x.Do("gm: /gm damage target:Bram amount:30", "gm: /gm effect target:Bram name:Nightmares", "gm: /combat end wounds:keep").Restart()
	x.Do("gm: /party rest kind:short").Announces("gains nothing").Omits("Bram: spend")
	x.Do("alice: /sheet rest character:Bram").Says("gains nothing", "14/44", "until it is cured")
	x.Do(`bob: /cast spell:"Remove Curse" target:Bram`)
	x.Do("gm: /party rest").Announces("14/44 → 44").Omits("gains nothing")
}
