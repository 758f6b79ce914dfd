replies:
  greeting: "您好，这里是{{ name }}。"
  services: "我可以帮您{{ services | either }}。"
  how_can_i_help: "请问有什么可以帮您？"
  anything_else: "还有什么可以帮您的吗？"
  thanks: "不客气。"
  goodbye: "谢谢您，再见！"
  small_talk: "{% if asked %}这个我可答不上来，不过谢谢您和我聊。{% else %}谢谢您和我聊这些。{% endif %}"
  not_understood: "抱歉，我没太明白您的意思。"
  empty: "我没有收到您的消息。"
  too_long: "这条消息太长了，请控制在{{ limit }}字以内。"
  unavailable: "抱歉，系统暂时出了点问题，没能处理这条消息。您的信息没有任何改动，请稍后再试。"
  handoff: "好的，正在为您转接人工，接下来由我的同事为您服务。"
  handed_back: "现在继续由智能助手为您服务。"
  choice_yes: "好的"
  choice_no: "不用了"
  with_staff: "我们的工作人员会在这里回复您。"
  page_message: "请输入消息"
  page_send: "发送"
  page_new: "新对话"
  page_staff: "工作人员"
  page_failed: "消息没有发送成功。"
  page_retry: "重试"
  restarted: "好的，我们重新开始。{% if references %}您的预订{{ references | both }}仍然有效。{% endif %}"

  ask: "请问{{ slot }}您想选哪个？"
  ask_boolean: "请问需要{{ slot }}吗？"
  ask_number: "请问{{ slot }}是多少？"
  ask_date: "请问您想订哪一天？"
  ask_weekday: "请问您星期几方便？"
  ask_time: "请问您几点方便？"
  ask_at_least: "请问{{ slot }}至少要多少？"
  ask_at_most: "请问{{ slot }}最多能接受多少？"
  ask_earliest: "请问您最早几点可以？"
  ask_latest: "请问您最晚几点可以？"
  options: "可以选{% if more %}{{ options | join('、') }}等{% else %}{{ options | either }}{% endif %}。"
  matches: "目前有{{ count }}个可选。"

  row: "{{ label }}{% if details %}（{{ details | join('，') }}）{% endif %}"
  offer_one: "{% if named %}好的，{{ row }}。{% else %}为您推荐{{ row }}。{% endif %}"
  offer_several: "符合条件的有{{ count }}个{% if count > rows | length %}，为您推荐{% endif %}：{{ rows | both }}。"
  which_one: "您想选哪一个？"
  no_more: "符合条件的就是这些了。"
  unbeaten: "在符合条件的里面，这个已经是最合适的了。"
  unsuited: "这样的话，{{ label }}就不合适了。"
  shall_i_book: "需要帮您预订吗？"
  cannot_book: "抱歉，这一项我这里无法预订。"
  tell: "{{ label }}的{{ facts | join('，') }}。"
  fact: "{{ column }}是{{ value }}"
  fact_boolean: "“{{ column }}”一项为{{ '是' if value else '否' }}"
  fact_missing: "{{ column }}暂时没有记录"
  cannot_tell: "抱歉，我这里没有这项信息。{% if columns %}我可以告诉您{{ columns | either }}。{% endif %}"
  unknown_name: "抱歉，没有查到“{{ label }}”。请核对一下名称，或者告诉我您的要求。"
  nothing_fits: "抱歉，没有找到符合条件的{% if filters %}（{{ filters | join('，') }}）{% endif %}。"
  relax: "如果不限{{ slot }}，还有{{ count }}个可选{% if options %}（{{ options | either }}）{% endif %}，您看可以吗？"
  try_again: "您想换个条件试试吗？"

  service: "{{ service }}"
  booking: "{{ row }}{% if details %}，{{ details | join('，') }}{% endif %}"
  confirm_book: "和您确认一下：{{ booking }}。{% if references %}之前的预订{{ references | both }}会保留。{% endif %}可以为您预订吗？"
  confirm_change: "将把预订{{ reference }}改为：{{ booking }}。确认修改吗？"
  confirm_cancel: "您的预订{{ reference }}是：{{ booking }}。确认取消吗？"
  booked: "已为您订好：{{ booking }}。预订号是{{ reference }}。"
  changed: "已为您改为：{{ booking }}。预订号仍是{{ reference }}。"
  details: "{{ facts | join('，') }}。"
  cancelled: "预订{{ reference }}已取消。"
  refused: "抱歉，这次没能办成{% if reason %}：{{ reason }}{% endif %}。您想换一个试试吗？"
  failed: "抱歉，我们这边出了问题，没能确认这次操作。可以放心再试一次。"
  declined: "好的，没有为您预订。需要调整的话请告诉我。"
  kept: "好的，预订{{ reference }}保持不变。"
  noted: "好的。"
  one_at_a_time: "您的另一项需求我记下了，稍后再办。"
  what_to_change: "好的，您想改哪一项？"
  status: "预订{{ reference }}已确认：{{ booking }}。"
  no_booking: "本次对话中您目前没有预订。"
  which_booking: "您有{{ bookings | both }}。请问是哪一个？"

  too_low: "抱歉，{{ slot }}不能低于{{ limit }}。"
  too_high: "抱歉，{{ slot }}不能超过{{ limit }}。"
  past: "抱歉，这个{{ slot }}已经过去了。"
  invalid: "抱歉，{{ slot }}不能是“{{ said }}”。{% if options %}可以选{{ options | either }}。{% endif %}"
  ambiguous: "您说的“{{ said }}”是指{{ options | either }}？"

  phrase: "{{ column }}：{{ value }}"
  phrase_boolean: "{% if value and column[0] in '有可能带含支' %}{{ column }}{% else %}{{ column }}：{{ '是' if value else '否' }}{% endif %}"
  phrase_date: "{{ value }}"
  phrase_weekday: "{{ value }}"
  phrase_time: "{{ value }}"
  phrase_at_least: "{{ column }}不低于{{ value }}"
  phrase_at_most: "{{ column }}不超过{{ value }}"
  phrase_earliest: "{{ column }}不早于{{ value }}"
  phrase_latest: "{{ column }}不晚于{{ value }}"
  phrase_excluded: "不要{{ value }}"

date_format: M月d日EEEE

roles:
  people: {noun: 人数, ask: 请问一共几位？, phrase: "{{ value }}位"}
  tickets: {noun: 数量, ask: 请问需要几个？}
  capacity: {noun: 容量, ask: 请问一共几位？, phrase: "可容纳{{ value }}人"}
  nights: {noun: 晚数, ask: 请问住几晚？, phrase: "{{ value }}晚"}
  days: {noun: 天数, ask: 请问需要几天？, phrase: "{{ value }}天"}
  duration: {noun: 时长, ask: 请问需要多长时间？}
  price: {noun: 价格, ask: 请问您的预算是多少？}
  phone: {noun: 电话, ask: 请问您的联系电话是多少？}
  email: {noun: 邮箱, ask: 请问您的邮箱是什么？}
  postcode: {noun: 邮编}
  address: {noun: 地址}
  origin: {noun: 出发地, ask: 请问您从哪里出发？, phrase: "从{{ value }}出发"}
  destination: {noun: 目的地, ask: 请问您要去哪里？, phrase: "去{{ value }}"}
  departs: {noun: 开始时间, phrase: "{{ value }}{{ '出发' if '发' in column else '开始' }}"}
  arrives: {noun: 结束时间, phrase: "{{ value }}{{ '到达' if '到' in column else '结束' }}"}
  opening: {noun: 营业时间}
  area: {noun: 区域, ask: "请问您想在哪个{{ slot }}？", phrase: "位于{{ value }}"}
  food: {noun: 菜系, ask: 请问您想吃什么菜？, phrase: "{{ value }}"}
  stars: {noun: 星级, phrase: "{{ value }}星"}
  rating: {noun: 评分}
  kind: {noun: 类型, phrase: "{{ value }}"}
  customer: {noun: 姓名, ask: 请问怎么称呼您？}
  called: {noun: 名字}

# What to call a slot whose name is not in this language and which has no description.
nouns: {name: 名称, date: 日期, time: 时间, day: 日期, weekday: 星期}
