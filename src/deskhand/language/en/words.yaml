# Words that mean the same in any business. A value or slot named by one is found by the others.
synonyms:
  - [cheap, cheaply, inexpensive, affordable, low cost, low priced, on a budget, economical]
  - [moderate, moderately, mid range, mid priced, medium priced, reasonably priced, average price]
  - [expensive, pricey, upscale, upmarket, high end, fine dining, fancy, posh, luxury]
  - [centre, center, central, downtown, middle of town]
  - [north, northern, northside]
  - [south, southern, southside]
  - [east, eastern, eastside]
  - [west, western, westside]
  - [theatre, theater]
  - [internet, wifi, wi fi, broadband]
  - [outdoor, outside, outdoors, open air, al fresco]
  - [indoor, inside, indoors]
  - [pets, dogs, pet, dog]
  - [accessible, wheelchair, step free, disabled access]
  - [vegetarian, veggie]
  - [beginner, novice, newbie, first timer]
  - [small, little]
  - [large, big]
  - [female, woman, lady]
  - [male, man]
  - [gents, gent, men, mens, gentlemen]
  - [ladies, women, womens]
  - [child, children, kid, kids]
  - [home, house]

# Words that carry no value by themselves.
fillers: >-
  a an the this that these those some any one ones it its it's they them their there here he she him her his i i'm i'd i'll i've me my we we're we'd we'll us
  our you your is are was be been am do does did have has can could would will should may to of for in on at by with from about and or but so as if then than
  too very really just also all please thanks thank that's what's what which who where when how yes no not ok okay well oh ah um er erm uh hm hmm ooh oops hi hello like want need looking look find
  get got go give show tell book booking reserve make place places somewhere something anything anywhere anyone someone thing kind sort type nice good great best
  sounds looks seems now much many let's actually sorry same other another else up out
