package party_test

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"riposte/commands/internal/commandstest"
	"riposte/store"
)

func TestGivingAddsToAStockAndANegativeGiftTakesFromIt(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /party give target:party kind:goods name:Gold stats:count=20").Announces("Ilsa: Gold 0 → 20", "Bram: Gold 0 → 20")
	x.Do("gm: /party give target:Ilsa kind:goods name:gold stats:count=57").Announces("Gold 20 → 77")
	x.Refuse("gm: /party give target:party kind:goods name:Gold stats:count=-21", "Bram has 20").Carries("count=77")
	x.Do("gm: /party give target:Ilsa kind:goods name:Gold stats:count=-7").Announces("77 → 70")
	x.Refuse("gm: /party give target:Ilsa kind:goods name:Silver stats:count=-1", "no stock").Refuse("gm: /party give target:Ilsa kind:item name:Gold", "kind:goods")
	x.Refuse("gm: /party give target:Ilsa kind:goods name:Gold stats:count=1000000", "the most is")
	x.Do(fmt.Sprintf(commandstest.GivePotions, 2), "gm: /party give target:Ilsa kind:item name:Potion").Announces("Potion 2 → 3").Carries("heal=5 count=3")
}

func TestAnOwnerSpendsGoods(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /party give target:party kind:goods name:Gold stats:count=20")
	x.Do("alice: /sheet spend character:Ilsa name:gol count:5").Announces("Gold 20 → 15").Do("alice: /use what:Gold").Announces("15 → 14")
	x.Do("alice: /party give target:Ilsa kind:goods name:Gold stats:count=-4").Announces("14 → 10")
	x.Do("alice: /sheet add character:Ilsa kind:goods name:Gold stats:count-=3").Announces("10 → 7")
	x.Refuse("alice: /sheet spend character:Ilsa name:Gold count:8", "has 7").Refuse("alice: /sheet spend character:Ilsa name:Gold count:-8", "from 1")
	x.Refuse("alice: /party give target:Bram kind:goods name:Gold stats:count=-1", "party's GMs")
}

func TestEveryGameHasGoodsAndSkillsThatSurviveExport(t *testing.T) {
	for _, sys := range commandstest.Systems {
		for _, format := range []string{"json", "csv"} {
			x := commandstest.NewTable(t).Do("admin: /setup system system:"+string(sys.ID), fmt.Sprintf("alice: /sheet create name:Ilsa template:%q", sys.Heroes[0].Name),
				"alice: /sheet add character:Ilsa kind:goods name:Gold stats:count=0", "alice: /sheet add character:Ilsa kind:skill name:Lore stats:bonus=-2")
			x.File = x.Do("alice: /sheet export format:" + format).Last.Reply.Files[0].Data
			x.Do("bob: /sheet import", "bob: /sheet show character:Ilsa").Says("goods Gold count=0", "skill Lore bonus=-2")
		}
	}
}

func TestACountedItemIsUsedUpForGoodAndUndoGivesItBack(t *testing.T) {
	x := commandstest.Lanterns(t).Do(fmt.Sprintf(commandstest.GivePotions, 2)).Carries("heal=5 count=2").Omits("uses").Ambush()
	x.Do("alice: /use what:Potion").Announces("2 → 1").Want("Ilsa hp 25").Carries("count=1")
	x.Do("gm: /combat undo").Carries("count=2").Do("gm: /combat redo").Carries("count=1")
	x.Do("gm: /combat round", "gm: /combat next").Do("gm: /combat round", "alice: /use what:Potion", "gm: /combat round")
	x.Refuse("alice: /use what:Potion", "no Potion left")
	x.Do("gm: /combat end wounds:heal", "gm: /party rest", "alice: /sheet rest character:Ilsa").Carries("count=0")
}

func TestAnItemWithoutACountRefillsForEachFight(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /party give target:Ilsa kind:item name:Salve stats:heal=5").Refuse("alice: /use what:Salve", "for fights")
	x.Ambush().Do("alice: /use what:Salve", "gm: /combat end wounds:keep").Ambush().Do("alice: /use what:Salve").Want("Ilsa hp 30")
}

func TestTwoFightsCannotSpendOnePotion(t *testing.T) {
	x := commandstest.Lanterns(t).Do(fmt.Sprintf(commandstest.GivePotions, 1)).In(3, 2).Ambush().In(4, 2).Ambush()
	x.Do("alice: /use what:Potion", "gm: /combat undo").In(3, 2).Do("alice: /use what:Potion")
	x.In(4, 2).Refuse("gm: /combat redo", "more of Potion").Refuse("alice: /use what:Potion", "no Potion left").Carries("count=0")
}

func TestAQueuedPotionThatWasSpentElsewhereHoldsNobodyUp(t *testing.T) {
	x := commandstest.Lanterns(t).Do(fmt.Sprintf(commandstest.GivePotions, 1)).In(3, 2).Do("gm: /combat open", "gm: /gm add character:Ogre", "gm: /combat start ambush:foes")
	x.Do("alice: /use what:Potion queue:true").In(2, 0).Do("alice: /use what:Potion")
	x.In(3, 2).Do("gm: /wait").Says("no Potion left").Want("Ilsa hp 20", "up Ilsa, Bram")
}

func TestAGMsSheetKeepsItsStock(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /sheet create name:Imp stats:hp=9", `gm: /sheet add character:Imp kind:item name:Potion stats:"heal=1 count=1"`,
		"gm: /combat open", "gm: /gm add character:Imp count:2", "gm: /combat start ambush:foes", "gm: /use what:Potion as:Imp*")
	x.Want("up Ilsa, Bram").Do("gm: /sheet show character:Imp").Says("count=1")
}

func TestGiftsFromAChannelAndItsThreadsAtOnceAreAllKept(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /party give target:Ilsa kind:goods name:Gold stats:count=0")
	var given atomic.Int64
	var all sync.WaitGroup
	for thread := range store.ID(8) {
		req := x.In(10+thread, 2).Request("gm: /party give target:Ilsa kind:goods name:Gold stats:count=1")
		req.Parent = func(context.Context) (store.ID, error) { return 2, nil }
		all.Go(func() {
			if resp, err := x.Referee.Handle(context.Background(), req); err != nil {
				t.Error(err)
			} else if !resp.Refused { // as busy, if others kept getting in first
				given.Add(1)
			}
		})
	}
	all.Wait()
	x.Carries(fmt.Sprint("Gold count=", given.Load()))
	if given.Load() == 0 {
		t.Error("every gift was refused")
	}
}

func TestAFightReadsItsStocksFromTheSheet(t *testing.T) {
	x := commandstest.Lanterns(t).In(3, 2).Ambush().In(2, 0).Do(fmt.Sprintf(commandstest.GivePotions, 3)).Omits("from the next")
	x.In(4, 2).Ambush().Do("alice: /use what:Potion").Announces("3 → 2")
	x.In(3, 2).Do("alice: /use what:Potion").Announces("2 → 1").Do("gm: /combat undo", "alice: /status").Says("count=2")
	x.Do("gm: /gm heal target:Ilsa amount:1", "alice: /sheet drop character:Ilsa name:Potion").Refuse("alice: /use what:Potion", "no Potion left")
}

func TestOnlyAMemberGainsAStockDuringAFight(t *testing.T) {
	x := commandstest.Lanterns(t).Ambush().Do("alice: /party leave", `alice: /sheet add character:Ilsa kind:item name:Bomb stats:"damage=99 count=1"`)
	x.Do("gm: /status").Omits("Bomb")
}

func TestAGiftSummonsNoSheetThatWasNotBroughtIn(t *testing.T) {
	x := commandstest.Lanterns(t).Do("alice: /sheet create name:Owl stats:hp=7")
	x.Refuse("gm: /party give target:Ilsa kind:spell name:Call stats:summon=Owl", "only a built-in").Do("gm: /party give target:Ilsa kind:spell name:Call stats:summon=wolf")
	x.Do(`alice: /sheet add character:Ilsa kind:item name:Whistle stats:"summon=Owl count=1"`, "gm: /party give target:Ilsa kind:item name:Whistle").Announces("1 → 2")
}

func TestAChangeThatMissesAFightInAnotherChannelSaysSo(t *testing.T) {
	x := commandstest.Lanterns(t).Do("gm: /party set target:Ilsa stats:str=7").Omits("from the next")
	x.In(3, 2).Ambush().In(2, 0).Do("gm: /party set target:Ilsa stats:str=8").Announces("counts from the next")
}
