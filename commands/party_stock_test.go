package commands_test

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"riposte/store"
)

const givePotions = `gm: /party give target:Ilsa kind:item name:Potion stats:"heal=5 count=%d"`

// carries checks a line of Ilsa's sheet.
func (x *table) carries(text string) *table {
	x.t.Helper()
	return x.do("alice: /sheet show character:Ilsa").says(text)
}

// ambush opens and starts a fight in which the party is up.
func (x *table) ambush() *table {
	x.t.Helper()
	return x.do("gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start ambush:party")
}

func TestGivingAddsToAStockAndANegativeGiftTakesFromIt(t *testing.T) {
	x := lanterns(t).do("gm: /party give target:party kind:goods name:Gold stats:count=20").announces("Ilsa: Gold 0 → 20", "Bram: Gold 0 → 20")
	x.do("gm: /party give target:Ilsa kind:goods name:gold stats:count=57").announces("Gold 20 → 77")
	x.refuse("gm: /party give target:party kind:goods name:Gold stats:count=-21", "Bram has 20").carries("count=77")
	x.do("gm: /party give target:Ilsa kind:goods name:Gold stats:count=-7").announces("77 → 70")
	x.refuse("gm: /party give target:Ilsa kind:goods name:Silver stats:count=-1", "no stock").refuse("gm: /party give target:Ilsa kind:item name:Gold", "kind:goods")
	x.refuse("gm: /party give target:Ilsa kind:goods name:Gold stats:count=1000000", "the most is")
	x.do(fmt.Sprintf(givePotions, 2), "gm: /party give target:Ilsa kind:item name:Potion").announces("Potion 2 → 3").carries("heal=5 count=3")
}

func TestAnOwnerSpendsGoods(t *testing.T) {
	x := lanterns(t).do("gm: /party give target:party kind:goods name:Gold stats:count=20")
	x.do("alice: /sheet spend character:Ilsa name:gol count:5").announces("Gold 20 → 15").do("alice: /use what:Gold").announces("15 → 14")
	x.do("alice: /party give target:Ilsa kind:goods name:Gold stats:count=-4").announces("14 → 10")
	x.do("alice: /sheet add character:Ilsa kind:goods name:Gold stats:count-=3").announces("10 → 7")
	x.refuse("alice: /sheet spend character:Ilsa name:Gold count:8", "has 7").refuse("alice: /sheet spend character:Ilsa name:Gold count:-8", "from 1")
	x.refuse("alice: /party give target:Bram kind:goods name:Gold stats:count=-1", "party's GMs")
}

func TestEveryGameHasGoodsAndSkillsThatSurviveExport(t *testing.T) {
	for _, sys := range systems {
		for _, format := range []string{"json", "csv"} {
			x := newTable(t).do("admin: /setup system system:"+string(sys.ID), fmt.Sprintf("alice: /sheet create name:Ilsa template:%q", sys.Heroes[0].Name),
				"alice: /sheet add character:Ilsa kind:goods name:Gold stats:count=0", "alice: /sheet add character:Ilsa kind:skill name:Lore stats:bonus=-2")
			x.file = x.do("alice: /sheet export format:" + format).last.Reply.Files[0].Data
			x.do("bob: /sheet import", "bob: /sheet show character:Ilsa").says("goods Gold count=0", "skill Lore bonus=-2")
		}
	}
}

func TestACountedItemIsUsedUpForGoodAndUndoGivesItBack(t *testing.T) {
	x := lanterns(t).do(fmt.Sprintf(givePotions, 2)).carries("heal=5 count=2").omits("uses").ambush()
	x.do("alice: /use what:Potion").announces("2 → 1").want("Ilsa hp 25").carries("count=1")
	x.do("gm: /combat undo").carries("count=2").do("gm: /combat redo").carries("count=1")
	x.do("gm: /combat round", "gm: /combat next").do("gm: /combat round", "alice: /use what:Potion", "gm: /combat round")
	x.refuse("alice: /use what:Potion", "no Potion left")
	x.do("gm: /combat end wounds:heal", "gm: /party rest", "alice: /sheet rest character:Ilsa").carries("count=0")
}

func TestAnItemWithoutACountRefillsForEachFight(t *testing.T) {
	x := lanterns(t).do("gm: /party give target:Ilsa kind:item name:Salve stats:heal=5").refuse("alice: /use what:Salve", "for fights")
	x.ambush().do("alice: /use what:Salve", "gm: /combat end wounds:keep").ambush().do("alice: /use what:Salve").want("Ilsa hp 30")
}

func TestTwoFightsCannotSpendOnePotion(t *testing.T) {
	x := lanterns(t).do(fmt.Sprintf(givePotions, 1)).in(3, 2).ambush().in(4, 2).ambush()
	x.do("alice: /use what:Potion", "gm: /combat undo").in(3, 2).do("alice: /use what:Potion")
	x.in(4, 2).refuse("gm: /combat redo", "more of Potion").refuse("alice: /use what:Potion", "no Potion left").carries("count=0")
}

func TestAQueuedPotionThatWasSpentElsewhereHoldsNobodyUp(t *testing.T) {
	x := lanterns(t).do(fmt.Sprintf(givePotions, 1)).in(3, 2).do("gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start ambush:foes")
	x.do("alice: /use what:Potion queue:true").in(2, 0).do("alice: /use what:Potion")
	x.in(3, 2).do("gm: /wait").says("no Potion left").want("Ilsa hp 20", "up Ilsa, Bram")
}

func TestAGMsSheetKeepsItsStock(t *testing.T) {
	x := lanterns(t).do("gm: /sheet create name:Imp stats:hp=9", `gm: /sheet add character:Imp kind:item name:Potion stats:"heal=1 count=1"`,
		"gm: /combat open", "gm: /gm add character:Imp count:2", "gm: /combat start ambush:foes", "gm: /use what:Potion as:Imp*")
	x.want("up Ilsa, Bram").do("gm: /sheet show character:Imp").says("count=1")
}

func TestGiftsFromAChannelAndItsThreadsAtOnceAreAllKept(t *testing.T) {
	x := lanterns(t).do("gm: /party give target:Ilsa kind:goods name:Gold stats:count=0")
	var given atomic.Int64
	var all sync.WaitGroup
	for thread := range store.ID(8) {
		req := x.in(10+thread, 2).request("gm: /party give target:Ilsa kind:goods name:Gold stats:count=1")
		req.Parent = func(context.Context) (store.ID, error) { return 2, nil }
		all.Go(func() {
			if resp, err := x.referee.Handle(context.Background(), req); err != nil {
				t.Error(err)
			} else if !resp.Refused { // as busy, if others kept getting in first
				given.Add(1)
			}
		})
	}
	all.Wait()
	if x.carries(fmt.Sprint("Gold count=", given.Load())); given.Load() == 0 {
		t.Error("every gift was refused")
	}
}

func TestAFightReadsItsStocksFromTheSheet(t *testing.T) {
	x := lanterns(t).in(3, 2).ambush().in(2, 0).do(fmt.Sprintf(givePotions, 3)).omits("from the next")
	x.in(4, 2).ambush().do("alice: /use what:Potion").announces("3 → 2")
	x.in(3, 2).do("alice: /use what:Potion").announces("2 → 1").do("gm: /combat undo", "alice: /status").says("count=2")
	x.do("gm: /gm heal target:Ilsa amount:1", "alice: /sheet drop character:Ilsa name:Potion").refuse("alice: /use what:Potion", "no Potion left")
}

func TestOnlyAMemberGainsAStockDuringAFight(t *testing.T) {
	x := lanterns(t).ambush().do("alice: /party leave", `alice: /sheet add character:Ilsa kind:item name:Bomb stats:"damage=99 count=1"`)
	x.do("gm: /status").omits("Bomb")
}

func TestAGiftSummonsNoSheetThatWasNotBroughtIn(t *testing.T) {
	x := lanterns(t).do("alice: /sheet create name:Owl stats:hp=7")
	x.refuse("gm: /party give target:Ilsa kind:spell name:Call stats:summon=Owl", "only a built-in").do("gm: /party give target:Ilsa kind:spell name:Call stats:summon=wolf")
	x.do(`alice: /sheet add character:Ilsa kind:item name:Whistle stats:"summon=Owl count=1"`, "gm: /party give target:Ilsa kind:item name:Whistle").announces("1 → 2")
}

func TestAChangeThatMissesAFightInAnotherChannelSaysSo(t *testing.T) {
	x := lanterns(t).do("gm: /party set target:Ilsa stats:str=7").omits("from the next")
	x.in(3, 2).ambush().in(2, 0).do("gm: /party set target:Ilsa stats:str=8").announces("counts from the next")
}
