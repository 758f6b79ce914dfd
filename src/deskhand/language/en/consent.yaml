# What counts as a yes to a summary. Each entry is words in lower case, without apostrophes.
assent: ["y", "yes", yess, yesss, yeah, yea, yeh, yh, ye, ya, yah, yep, yup, yip, aye, sure, correct, exactly, absolutely,
  definitely, certainly, of course, indeed, affirmative, agreed, agree, confirm, confirmed, approved, deal, go ahead, go on,
  go for it, do it, do that, please do, proceed, carry on, works, suits, thatll do, thats fine, thats the one, lets go,
  by all means, you bet, why not, ✅, ✔, ☑]
# These are a yes to a summary that stands alone. After an answer or "take your time", they may only acknowledge that.
nods: [ok, okay, okey, oki, k, kk, right, alright, fine, good, great, perfect, lovely, brilliant, brill, fab, fantastic,
  wonderful, excellent, awesome, super, ideal, grand, cool, sweet, spot on, bang on, will do, thats it, no problem,
  no worries, "true", 👍, 👌, 🆗, 💯]
# What begins with one of these is no yes, though all its words are harmless: "is that right".
openers: [is, would that, would it, will it, will that, can i, can we, do i, do we, do you, good bye]
# To do what the summary offers, for each kind of summary.
orders:
  book: [book, reserve, lock it in, put me down, sign me up, ill take it, well take it]
  change: [change it, move it, make the change, switch it, update it, book]
  cancel: [cancel]
# These may stand beside a yes, and are none by themselves.
courtesies: [please, pls, plz, thanks, thank you, thankyou, thx, ty, ta, cheers, many, very, much, so, a lot, mate, love, sir, madam,
  that, thats, this, it, its, is, all, be, would, thatd, will, sounds, looks, seems, for, me, us, to, then, now, and, in, the, my,
  our, i, we, you, can, do, lets, just, really, everything, booking, reservation, appointment, oh, ah, well, thing, stuff, bye,
  see you, cant wait, cannot wait, looking forward to, look forward to, no changes, 🙂, 😊, 😀, 😃, 😁, ☺, ❤, 🙏, 🎉]
# Any of these makes a longer answer a mixed one, whatever the tracker says.
doubts: ["no", not, nope, nah, never, dont, cant, cannot, wont, isnt, arent, wasnt, doesnt, didnt, wouldnt, shouldnt, couldnt, but,
  though, tho, although, however, except, unless, if, only, provided, providing, assuming, as long as, once, until, when,
  wait, hold, hang on, stop, yet, actually, instead, rather, maybe, perhaps, probably, possibly, might, guess, suppose, think,
  unsure, later, earlier, first, before, after, check, ask, let me, wrong, hm, hmm, hmmm, um, er, ignore, pretend, kidding,
  joking, jk, said, says, say, keep, leave, forget, cancel, change, another, also, plus, add, or, what, which, who, why, where, too]
# With `confirm: false`, a message that has one of these before any order to book still gets the summary.
enquiries: [how much, what would, what does, what will, whats the price, what is the price, whats the cost, what is the cost,
  quote, dont need, dont want, do not need, do not want, dont book, do not book, no longer]
