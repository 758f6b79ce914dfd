# How to speak of a column, by its header. The keys are explained in en/forms.yaml.

verbs:
  be: [是, 是, 不是, 不是]
  have: [有, 有, 没有, 没有]
  can: [能, 能, 不能, 不能]
  include: [包含, 包含, 不包含, 不包含]
  denial: ["", "", 不, 不]

nouns: '.*[^\x00-\x7f].*'

forms:
  # Yes or no.
  - header: (是否)?(可以?|能否?|允许)(?P<part>.+)
    kinds: [boolean]
    ask: "请问需要可以{{ part }}的吗？"
    phrase: "{{ '' if value else '不' }}可{{ part }}"
    claim: "{{ can }}{{ part }}"
  - header: (是否)?包?含(?P<part>.+)
    kinds: [boolean]
    ask: "请问需要包含{{ part }}吗？"
    phrase: "{{ '' if value else '不' }}含{{ part }}"
    claim: "{{ include }}{{ part }}"
  - header: (是否)?(?P<part>(支持|提供|适合|需要).+)
    kinds: [boolean]
    ask: "请问要选{{ part }}的吗？"
    phrase: "{{ '' if value else '不' }}{{ part }}"
    claim: "{{ denial }}{{ part }}"
  - header: (是否为?(?![有带])|(?=(纯电|电动|自动|室内|室外|露天|户外|素食|清真|免费|独立|无烟|线上|全新).?$))(?P<part>.+)
    kinds: [boolean]
    ask: "请问要选{{ part }}的吗？"
    phrase: "{{ '' if value else '非' }}{{ part }}"
    claim: "{{ be }}{{ part }}的"
  - header: (是否)?(有无|带有?|有)?(?P<part>[^\x00-\x7f]+)
    kinds: [boolean]
    ask: "请问需要{{ part }}吗？"
    phrase: "{{ '有' if value else '无' }}{{ part }}"
    claim: "{{ have }}{{ part }}"

  - {header: '.*(价|费|租金|人均|预算).*', least: 最便宜, most: 最贵}
  - {header: 价格|价钱|价位|单价|费用, cell: '.*[^\d.,].*', phrase: "{{ value }}"}
  - {header: '.*(价|费|租金|人均|押金).*', phrase: "{{ column }}{{ value }}"}
  - {header: '.*(时长|用时|耗时)', cell: '.*\D.*', phrase: "{{ value }}"}
  - {header: '.*(时长|用时|耗时|距离)', least: 最短, most: 最长}
  - {kinds: [time, date], least: 最早, most: 最晚}
  - {header: '容量|容纳.*|可住.*|座位数?', kinds: [number], claim: "{{ can }}容纳{{ value }}人"}
  - {header: '容量|容纳.*|可住.*|座位数?|面积|大小', least: 最小, most: 最大}
  - {header: '.*人数', kinds: [number], amount: "{{ value }}位"}
  - {header: '(?P<part>[晚天间张份辆台])数', kinds: [number], amount: "{{ value }}{{ part }}"}
  - {header: '(?P<part>小时|分钟)数?', kinds: [number], detail: "{{ value }}{{ part }}"}
  - {header: 数量, kinds: [number], ask: 请问需要几个？, amount: "{{ value }}个"}
  - header: '.*(老师|教练|医生|师傅|技师|理发师|发型师|导游|顾问|美容师)'
    ask: "请问您想选哪位{{ column }}？"
    phrase: "{{ column }}{{ value | parts | either }}"
    claim: "{{ can }}选{{ value }}"
  - {header: '设备|设施|配置|配套', ask: "请问需要哪些{{ column }}？", phrase: "有{{ value }}", fact: "有{{ value }}", claim: "{{ have }}{{ value }}"}
  - {header: '.*包[含括].*|含|includes?', ask: 请问需要包含什么？, phrase: "含{{ value }}", fact: "包含{{ value }}", claim: "{{ include }}{{ value }}"}
  - {header: '适合.*|适用.*', phrase: "适合{{ value }}", fact: "适合{{ value }}", claim: "{{ denial }}适合{{ value }}"}
  - {header: '门店|分店|楼栋|楼层|位置|区域|地区|城市', claim: "{{ denial }}在{{ value }}"}
  - {header: '.*(类型|类别|种类|车型|房型|项目|科目|级别|门店|分店|楼栋|菜系|难度)', cell: '.*\D.*', phrase: "{{ value }}"}
