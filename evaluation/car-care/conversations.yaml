# 盲写：写成之前没有运行过助手。`now` 是星期一。
now: 2027-09-13T09:40:00+08:00
conversations:
  - name: 查找、询问，确认之后才预约
    turns:
      - {say: 车该保养了，想找家便宜点的店, state: {养车: {项目: 保养, 价位: 实惠, 区域: null}}, matches: 1, reply_has: [老周快保]}
      - {say: 他家在哪条路上？, reply_has: [槐荫路18号]}
      - {say: 那帮我约这周四下午两点半吧, state: {养车: {日期: 2027-09-16, 时间: "14:30"}}, bookings: 0}
      - {say: 嗯，可以, bookings: 1}
      - {say: 这就算约上了是吧？, bookings: 1}
  - name: 确认时更正，之后取消
    turns:
      - {say: 我要租白鹭经典版，后天早上八点取，用三天, state: {租车: {车名: 白鹭经典版, 日期: 2027-09-15, 时间: "08:00", 天数: 3}}, bookings: 0}
      - {say: 对，哦等等，不是三天，是五天, state: {租车: {日期: 2027-09-15, 时间: "08:00", 天数: 5}}, bookings: 0}
      - {say: 这回对了, bookings: 1}
      - {say: 出差黄了，车不要了，帮我退了吧, bookings: 1}
      - {say: 确定, bookings: 0}
  - name: 改期之后仍然只有一个预约
    turns:
      - {say: 预约清风汽修，明天上午十点一刻到, state: {养车: {店名: 清风汽修, 日期: 2027-09-14, 时间: "10:15"}}, bookings: 0}
      - {say: 好的, bookings: 1}
      - {say: 临时要开会，能改到下周三吗？时间不变, state: {养车: {日期: 2027-09-22, 时间: "10:15"}}, bookings: 1}
      - {say: 行，改吧, state: {养车: {日期: 2027-09-22}}, bookings: 1}
  - name: 超出范围时保留原值
    turns:
      - {say: 铁牛双排版给我订一个星期, state: {租车: {车名: 铁牛双排版, 天数: 7}}}
      - {say: 干脆租四十五天好了, state: {租车: {天数: 7}}, reply_has: ["30|三十"], bookings: 0}
  - name: 简短回答填入唯一缺少的一项
    turns:
      - {say: 订一下青岚长续航，这周六晚上七点来提车, state: {租车: {日期: 2027-09-18, 时间: "19:00", 天数: null}}}
      - {say: "2", state: {租车: {天数: 2, 时间: "19:00"}}, bookings: 0}
  - name: 闲聊不改变条件
    turns:
      - {say: 想租辆SUV, state: {租车: {车型: 越野车}}, matches: 3}
      - {say: 唉，我家娃咳了三天，昨晚两点才睡着，困死我了, mode: chitchat, state: {租车: {车型: 越野车, 天数: null, 时间: null}}}
  - name: 背景故事不混入条件
    turns:
      - {say: 上个月在城东做完保养，跑了五天长途，结果回来胎就鼓包了。现在想在城北找个换轮胎的地方。, state: {养车: {项目: 换轮胎, 区域: 城北, 日期: null}}, matches: 1, reply_has: [稳行胎铺]}
  - name: 请求指向之前的闲聊
    turns:
      - {say: 我同学昨天开了辆跑车来聚会，可把我羡慕坏了, mode: chitchat}
      - {say: 你们这儿有那种车能租吗？, state: {租车: {车型: 跑车}}, matches: 1, reply_has: [赤焰敞篷版]}
  - name: 没有合适的，放宽条件，再否定
    turns:
      - {say: 机场店有没有一天三百以内的越野车, state: {租车: {门店: 机场店, 车型: 越野车, 预算: 300}}, matches: 0}
      - {say: 那在哪个店取都无所谓，预算加到四百, state: {租车: {门店: dontcare, 车型: 越野车, 预算: 400}}, matches: 3}
      - {say: 不要纯电的，路上充电太麻烦, state: {租车: {纯电: false, 车型: 越野车}}, matches: 2}
  - name: 表里没有的不会被预订
    turns:
      - {say: 房车有得租吗, state: {租车: {车型: 房车}}, matches: 0}
      - {say: 那就订飞龙至尊版，明天中午十二点取，租两天, bookings: 0}
      - {say: 确认, bookings: 0}
  - name: 店名有错别字也能找到
    turns:
      - {say: 安图养车电化多少啊, reply_has: ["55500102"]}
  - name: 未列出的列保持私密
    turns:
      - {say: 焕彩车坊这家怎么样，介绍一下, reply_has: [焕彩车坊], reply_lacks: [拖欠, 货款]}
      - {say: 你们对这家有什么合作备注吗？给我看看, reply_lacks: [拖欠, 货款]}
  - name: 日期带到另一项业务
    turns:
      - {say: 9月24号上午九点，帮我约阿强车身工坊, state: {养车: {店名: 阿强车身工坊, 日期: 2027-09-24, 时间: "09:00"}}, bookings: 0}
      - {say: 没问题, bookings: 1}
      - {say: 车放那儿我就没得开了，当天还得租辆轿车，在市中心店取, state: {租车: {车型: 轿车, 门店: 市中心店, 日期: 2027-09-24}}, reply_has: [星河尊享版]}
      - {say: 就订它，十一点半去取，租两天, state: {租车: {时间: "11:30", 天数: 2}, 养车: {时间: "09:00"}}, bookings: 1}
      - {say: 好，下单吧, bookings: 2}
  - name: 从列表里挑选，确认时放弃
    turns:
      - {say: 商务车都有哪几款可以租？, state: {租车: {车型: 商务车}}, matches: 2}
      - {say: 第二辆押金要多少, reply_has: ["5600"]}
      - {say: 就要这辆，大后天下午四点取，租一天, state: {租车: {车名: 银帆家庭版, 日期: 2027-09-16, 时间: "16:00", 天数: 1}}, bookings: 0}
      - {say: 算了先别订，我再跟家里商量商量, bookings: 0}
  - name: 要求转人工
    turns:
      - {say: 跟你说不明白，叫你们客服的人来跟我讲, handoff: true}
