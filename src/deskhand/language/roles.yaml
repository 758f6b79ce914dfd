# What a slot or column is for, guessed from its name. A role gives it a natural question, a phrase in replies, and
# the words by which customers refer to it. Each pattern must match the whole name; the first match wins.
people: (number of |num |no of |book )?(people|persons?|guests?|party( size)?|passengers?|attendees|participants|adults|pax|covers|players|headcount)|.*人数
tickets: (number of |num )?(tickets?|seats?|places|spots|spaces)|座位数|票数|张数|名额
capacity: capacity|sleeps|max (guests|people|group( size)?)|容量|容纳.*
nights: (number of |num |book )?(nights?|stay)|晚数
days: (number of |num |hire |rental )?days|天数
duration: duration|length|hours|travel time|时长
price: (.* )?(price ?range|price|prices|fee|fare|cost|rate|charge|budget|rent)( .*)?|.*(价|费|租金|人均|预算|[£$€¥]).*
phone: (.* )?(phone|telephone|tel|mobile|extension)( number| no)?|.*(电话|手机|分机).*
email: (.* )?e-?mail( address)?|.*邮箱
postcode: post ?code|postal code|zip( code)?|邮编
address: (.* )?address|street|meeting (point|place)|.*(地址|位置|上车点|集合地?点)
origin: origin|from|departure|pick ?up|出发地|起点|始发站
destination: destination|to|drop ?off|目的地|终点站?
departs: (?!department|starter|beginner)(depart|leav|start|begin).*|.*(出发|发车|开始|开课|开场).*
arrives: (arriv|ends?\b|finish).*|.*(到达|结束).*
opening: open.*|.*(营业|开放)时间
area: area|location|district|neighbou?rhood|region|city|town|village|zone|setting|区域|地区|城市|商圈|城区|片区
food: food|cuisine|菜系
stars: stars?|star rating|星级
rating: rating|score|评分
kind: type|kind|category|style|.*(类型|类别|种类)
customer: (customer|guest|your|client|patient|contact|full|lead) name|姓名|联系人
called: .* name|.*名字
