# Simplified Chinese. The sections are those of en.yaml.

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
  people: {cues: [人, 位, 名, 口], noun: 人数, ask: 请问一共几位？, phrase: "{{ value }}位"}
  tickets: {cues: [人, 位, 名, 座, 张, 票], noun: 数量, ask: 请问需要几个？}
  capacity: {cues: [人, '坐得?下', '能[坐住]', 容纳, 多大], noun: 容量, ask: 请问一共几位？, phrase: "可容纳{{ value }}人"}
  nights: {cues: [晚, 夜, 天], noun: 晚数, ask: 请问住几晚？, phrase: "{{ value }}晚"}
  days: {cues: [天], noun: 天数, ask: 请问需要几天？, phrase: "{{ value }}天"}
  duration: {cues: [多久, 多长时间, 小时, 钟头, 分钟], noun: 时长, ask: 请问需要多长时间？}
  price: {cues: [多少钱, '价[格钱位]?', '费用?', 预算, 贵不贵, 贵吗, 块, 元, '[¥￥]'], noun: 价格, ask: 请问您的预算是多少？}
  phone: {cues: [电话, 号码, 联系, 手机], noun: 电话, ask: 请问您的联系电话是多少？}
  email: {cues: [邮箱, 邮件], noun: 邮箱, ask: 请问您的邮箱是什么？}
  postcode: {cues: [邮编], noun: 邮编}
  address: {cues: [地址, 在哪, 位置, 怎么走, 什么地方, '几[楼层]', '哪一?[层栋]', 怎么去], noun: 地址}
  origin: {cues: [从], noun: 出发地, ask: 请问您从哪里出发？, phrase: "从{{ value }}出发"}
  destination: {cues: [去, 到, 回, 往], noun: 目的地, ask: 请问您要去哪里？, phrase: "去{{ value }}"}
  departs: {cues: [出发, '发车?', 走, '开[始课场车]'], noun: 开始时间, phrase: "{{ value }}{{ '出发' if '发' in column else '开始' }}"}
  arrives: {cues: ['到达?', 抵达, 结束], noun: 结束时间, phrase: "{{ value }}{{ '到达' if '到' in column else '结束' }}"}
  opening: {cues: [营业, 开门, 关门, 开放], noun: 营业时间}
  area: {cues: ['区域?', '哪[里儿边]', 位置, '地[点方段]'], noun: 区域, ask: "请问您想在哪个{{ slot }}？", phrase: "位于{{ value }}"}
  food: {cues: ['菜系?', 口味], noun: 菜系, ask: 请问您想吃什么菜？, phrase: "{{ value }}"}
  stars: {cues: ['星级?'], noun: 星级, phrase: "{{ value }}星"}
  rating: {cues: [评分, 评价, 口碑], noun: 评分}
  kind: {cues: [类型, 种类, 哪种], noun: 类型, phrase: "{{ value }}"}
  customer: {cues: [姓名, 名字, 我叫, 我姓], noun: 姓名, ask: 请问怎么称呼您？}
  called: {cues: [名字, 叫], noun: 名字}

# What to call a slot whose name is not in this language and which has no description.
nouns: {name: 名称, date: 日期, time: 时间, day: 日期, weekday: 星期}

synonyms:
  - [便宜, 实惠, 经济, 平价, 低价]
  - [中等, 适中, 中档]
  - [高档, 高端, 豪华]
  - [无线网, wifi, 网络, 上网]
  - [停车, 车位]
  - [初级, 入门, 新手, 零基础, 从零开始, 初学, 没基础, 小白]
  - [高级, 进阶]
  - [儿童, 小孩, 孩子, 少儿]
  - [室内, 屋里]
  - [室外, 户外, 露天]

cues:
  "yes": ['好+[的啊呀吧嘞滴]?', '是+[的啊呀]?', '对+[的啊呀了]?', 嗯+, '行[啊吧的]?', 可以, '确[认定]', '没[问错]题?', 同意, 当然, 要的,
    '就这[样么]', '[订定约]吧', '就[订定][它这]', 正确, 无误, 成交, 妥, 没毛病, '[订定约报]上?吧', '就按这', '[改退]吧', 下单吧, 'ok(ay)?', 'yes', '👍']
  "no": [^不$, '不[用要了对是行订]了?', '别[订定约了]', 算了, 先不, 再想想, 再说吧, 错了, 保留, 留着]
  hesitation: ['不(?!错)', 别, '没(?![问错])', 但, 可是, '等[等一下]', 慢着, 稍等, 如果, 要是, 除非, 再想, 考虑, 再说, 先, 也许, 可能, 算了, 错了, 忽略,
    假装]
  book: ['预?[订约]', '(?<![确一决固])定', '报名?', 留, 买, 下单, '就[它他她这]', 挂号, '就[要选租]', '[我要]租']
  change: [改, 换, '调[整到成]', '推[迟到]', 提前, 挪]
  another: ['再[订约定来加]', '另外[再订约]', '还[要想][订约]', '也[订约]']
  addition: [另外, 顺便, 还有, '还[要想得需]', '再[帮给]', '也[要想需]']
  cancel: ['取消(?!政策|费)', '退[了掉订票]', '撤[销掉了]', 作废, '(去|来)不[了成]了']
  restart: [重新(开始|来|找|选), 从头, 重来, 清空, 都不算]
  human: [人工, 真人, 活人, '(找|叫|转|换)个?(你们的?)?(客服|经理|店长|负责人|工作人员|前台|主管)',
    '(转接?|接通|联系)一?下?(你们的?)?(客服|经理|店长|工作人员|老师)', 找个人, 投诉, '[找叫]你们的?(人|领导|老板)', '[跟和](客服|经理|店长|负责人|工作人员)']
  person: [人, 客服, 经理, 前台]
  status: ['[订约定][好上]了?[吗没]', '成功了?[吗没]', '预[订约]号', 订单号, '我[订约]了什么', '查.{0,3}我的(预[订约]|订单)']
  more: ['还有(别|其[他它])', '(别|其[他它])的(?!不变)', '换一[个家批]', 更多]
  choose: [推荐, '你[来帮]?我?[选挑定]', '随便[选挑来]']
  list: [都有哪些, 列出]
  details: [介绍, '详[细情]', 具体(情况|信息), 怎么样]
  cheapest: [最便宜, 最实惠, '便宜一?[点些]?的?那', 更便宜]
  dearest: [最贵]
  earliest: ['最早[的那一]']
  latest: ['最晚[的那一]']
  hello: [你好, 您好, 嗨, '哈[喽啰]', 在吗, (早上|上午|下午|晚上)好, hi, hello]
  help: ['你[能会](做|干)什么', 你是谁, 有什么(功能|服务)]
  wh_question: ['几(?![个位人])', 哪, 什么, 啥, 谁, 多少, '多[久大长远高重]']
  personal: ['你(自己|平时|也)?(喜欢|爱|看|追|养|玩|吃过|去过)(?![看下一])', 你是(机器人|真人吗)]
  # Characters that are part of so many words that, alone, they name no value unless the tracker says so.
  common_part: ['[大中小高低上下东西南北新老长短多少早晚全半单双无否内外前后天日月年人车水手自电普通正公本行开关快慢轻重男女]']
  answer_lead: ['(我|他|她|它)?(的?名字)?(就?[叫是])']
  a_customer: ['(?:我叫|名字[是叫写]|姓名是?|联系人是?|登记)(\w{2,4})(?!\w)']
  a_called: ['(?<!我)(?:叫|名字是)(\w{1,5})(?!\w)']
  a_phone: ['(?<!\d)1\d{2}[ -]?\d{4}[ -]?\d{4}(?!\d)', '(?<!\d)0\d{2,3}-?\d{7,8}(?!\d)']
  a_email: ['[a-z0-9_.+-]+@[a-z0-9-]+(?:\.[a-z0-9-]+)+']
  a_address: ['(?:送到|地址是?|住在?)(\w{2,12}[路街道巷]\d+号\w{0,12})']
  availability: ['有空[位房]?', '有位[子置]']
  until: [到, 至, '[-–~]']
  day: [天]
  hour: ['个?(小时|钟头)']
  minute: [分钟]
  shift_later: ['[往向]后[推挪延]', '推[迟后]', '延[后迟]', '晚(?=[半一两\d].{0,2}(小时|钟头|分钟|天))']
  shift_earlier: ['[往向]前[提挪]', 提前, '早(?=[半一两\d].{0,2}(小时|钟头|分钟|天))']
  week: ['个?(周|星期|礼拜)']
  plus_before: ['(?<![最参])[多加](来|住|订|租)?$']
  minus_before: ['(?<![最至多])[少减](来|住|订|租)?$']
  thanks: ['谢谢你?', 多谢, 感谢, '谢[了啦]', 辛苦]
  bye: [再见, 拜拜, '没[有别其]?[的他]?事?了$', 就这些]
  request: [想, 要, 找, 查, 订, 约, 帮, 给我, 请, 麻烦, 有没有, '有.*[吗么嘛没不]', '打算', '需要', 看看, 问问, '能不?能?', 可以, 推荐, '来[个一]', 改, 换, 哪, 呢]
  question: ['\?', 吗, '有.+[没不嘛么]$', '咋', 呢, 多少, 多久, 多大, 几, 哪, 什么, 啥, 谁, 怎么, 有没有, 是不是, 能不能, 告诉我, 报一下, 说一下, 贵不贵, 带不带, '[发给]我.{0,4}$']
  about_row: ['(它|他|她|这[家个间位趟]|那[家个间位趟]).{0,4}(有|是|能|可以|带).*(吗|没有|不)']
  past: ['昨[天晚]', 前天, '(?<![早晚马])上个?(周|月|次|星期|礼拜)', 去年, '刚(?!好|才那)', 以前, 小时候, 才到, '前[几两]天', '那[次年回]', 邻居, '(朋友|同事)家', 花了, 前阵子, 前段时间, 当年]
  refer: [那, '这[种个栋边里儿类样]', 同样, '刚才?说', 一样, 它, 他, 她, 附近, 现在]
  alike: ['[这那][种类样]', 类似]
  demonstrative: [这, 那, 同]
  same: ['同[一个样]', 一样, 相同, 附近]
  same_day: ['那一[天日]', 当日, '日期(还是|跟|和).{0,4}一样', '同一?[天日]', 当天, 那天, 当晚, 日期(一样|相同|不变)]
  same_time: ['同[一样]个?的?时间', 时间(一样|相同|不变)]
  in_time: ['赶得?上', '预[订约]的?时间[之以]?前']
  same_group: ['[这那][几些]个?人', 原班人马, '人数?(还是|跟|和).{0,4}(一样|那样|那么多)', 我们(所有人|几个|都), 大家, 每人, 人数(一样|相同|不变), '同样的?人']
  or: [和, 或, 跟, 、]
  party_member: [大人, 成人, 小孩, 孩子, 儿童, 老人]
  nearby: [附近]
  count_before: [我们, 一共]
  next_day: [第二天, 次日, 隔天]
  no_preference: [随便, 随意, 无所谓, 都(行|可以|好|成|ok), 不限, 不挑, '没有?(什么|特别的?)?(要求|偏好)', '不[在介][乎意]', 不重要, 不管, '任[何意]', 都没(问题|关系), 没所谓, 不讲究, '哪[个里儿家种]?都', 不作要求, 没限制]
  not_needed: [不需要, 不用, 不必, 不一定]
  any: [任何]
  not_before: ['(?<!要)不要', 不想, 不去, 不喜欢, 不考虑, '(?<!是)不是', '(?<!能)不能', 不吃, '(?<!带)不带', '别(?!的)', 除了, 排除,
    '(?<!有)没有?', '无(?!所谓|线)', 不选, 不开, 不租, 不上, 不看]
  not_after: [以外, 之外, 除外, 不要, 不行, 就算了, 不考虑, '就不[要去用]了', 不去, 不想, 排除, '(有点|太)[远贵吵小大偏]了?']
  at_least: ['[以之]?后', 以上, 至少, 最少, 最早, 不早于, 不低于, 起]
  at_most: ['[以之]?前', '以[内下]', 之内, 最多, 最晚, 不晚于, 不超过, 别超过, 不到, 封顶, 低于]
  am: ['早[上晨](?!好)', '上午(?!好)', 凌晨, 清晨, '[今明]早']
  pm: ['下午(?!好)', '晚上(?!好)', 傍晚, '[今明]晚', 夜里, '晚[饭餐]', '晚(?=[\d六七八九十])']
  midday: [中午, '午[饭餐]']
  time_span: [天, 周, '个?月', 年, '个?小时', '个?钟头', 分钟, 次, 岁, 公里]
  when: [几点, '什么时[候间]']
  enough: []
  present: []
  asks_place: [哪]
  booked: [已, 订好, 约好, 成功, 订单号, 预订号, 确认号, 编号, 取消]
  lacking: ['(?<!有)没有', 找不到, 暂无]
  claim: ['预?[订约]', 确认, 取消, 推荐, '建议您?去', 我们, 本店, 这里有, '已经?[为帮]', '我[会来可能]以?[为帮]', 找到, 优惠, 折, 免费, 元, 价, 位于, 营业, 提供,
    试试, '[《「“]', 'https?', www]

fillers: >-
  的 了 吗 呢 吧 啊 呀 哦 嘛 哈 我 你 您 他 她 它 们 这 那 个 些 一 下 是 有 在 和 就 都 也 还 要 想 找 查 帮 给 请 问 订 约 好 谢 能 可 以 没 去 到 家 间 点 儿 样
  什 么 哪 里 麻 烦 回 地 方

samples:
  find: "想找{domain}，{values}"
  enquire: "有没有{values}的{domain}？"
  ask_it: "那{column}呢？"
  take: "就要这个吧"
  book: "帮我订{label}，{values}"
  ask: "{label}的{column}是什么？"
  no_preference: "{slot}无所谓"
  correct: "对，不过改成{values}"
  small_talk: "家里刷墙刷了两个星期，累坏了。你周一过得怎么样？"
  story: "上周日我姐过四十岁生日，来了十二个人！对了，我想找{domain}，{values}"
  "yes": "没问题，就这样"
  "no": "先不用了"
  cancel: "我们去不了了，撤掉吧"
  unknown: "他们卖礼品卡吗？"
  date: 明天
  time: 晚上六点一刻
  weekday: 周四
  small_talk_reply: "那可真辛苦，不过刷完一定很有成就感！"
  news: "这周车坏了两回。对了，能帮我安排一下周二吗？"
  news_reply: "哎呀，这一周真够您折腾的。"
  hobby: "我最近在学吉他，特别有意思"
  bare: "你好，我想问问{domain}"
  from: "从{value}"
  to: "去{value}"
  with: "要{value}的"
  number: "{slot}{value}"
  equals: "{value}"
  at_least: "{value}以后"
  at_most: "{value}之前"
