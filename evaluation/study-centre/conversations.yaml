# 盲测：只依据 DESIGN.md 和表格编写。`now` 是星期一。
now: 2027-09-13T10:00:00+08:00
conversations:
  - name: 查找、询问、确认后才预订
    turns:
      - {say: 你好，高新那边有没有能小组讨论的房间, state: {room: {类型: 讨论室, 校区: 高新, 投影仪: null}}, matches: 1, reply_has: [致远厅]}
      - {say: 一个小时多少钱啊？, reply_has: ["58"]}
      - {say: 那就订这间，周四下午两点半，我们六个人, state: {room: {日期: 2027-09-16, 时间: "14:30", 人数: 6}}, bookings: 0}
      - {say: 嗯，没问题, bookings: 1}
      - {say: 这样就算订上了吧？, bookings: 1}
  - name: 确认时更正，之后取消
    turns:
      - {say: 帮我约一下楷书基本功的试听，明天，两个人, state: {course: {日期: 2027-09-14, 人数: 2}}, bookings: 0}
      - {say: 人数对的，不过不是明天，是后天, state: {course: {日期: 2027-09-15, 人数: 2}}, bookings: 0}
      - {say: 对，就这样, bookings: 1}
      - {say: 不好意思，临时要出差去不了了，帮我退了吧, bookings: 1}
      - {say: 是的, bookings: 0}
  - name: 改期后仍只有一个预订
    turns:
      - {say: 订望月阁，9月18号上午九点一刻，4个人, state: {room: {日期: 2027-09-18, 时间: "09:15", 人数: 4}}, bookings: 0}
      - {say: 确认, bookings: 1}
      - {say: 刚才那个能挪到下周二吗，时间不变, state: {room: {日期: 2027-09-21, 时间: "09:15", 人数: 4}}, bookings: 1}
      - {say: 好，改吧, state: {room: {日期: 2027-09-21}}, bookings: 1}
  - name: 简短回答与超出上限的人数
    turns:
      - {say: 今晚七点想用一下集贤堂，帮我留着, state: {room: {日期: 2027-09-13, 时间: "19:00", 人数: null}}}
      - {say: 三个, state: {room: {人数: 3, 时间: "19:00"}}, bookings: 0}
      - {say: 等等，全班都要来，一共二十五个人, state: {room: {人数: 3}}, reply_has: ["12|十二"], bookings: 0}
  - name: 没有符合的，放宽校区
    turns:
      - {say: 我想在南门校区学编程, state: {course: {科目: 编程, 校区: 南门}}, matches: 0}
      - {say: 那哪个校区都行, state: {course: {科目: 编程, 校区: dontcare}}, matches: 2}
  - name: 否定与预算
    turns:
      - {say: 想报个英文班，别给我推入门的，我要进阶的, state: {course: {科目: 英语, 级别: 进阶}}, matches: 2}
      - {say: 学费最好别超过两千, state: {course: {科目: 英语, 预算: 2000, 人数: null}}, matches: 1, reply_has: [英文原著共读]}
  - name: 从列表中挑选
    turns:
      - {say: 你们的静音室都有哪几间, state: {room: {类型: 静音室, 校区: null}}, matches: 3}
      - {say: 第二间在几楼？, reply_has: [创智楼507]}
      - {say: 就它了，大后天早上八点，就我自己, state: {room: {日期: 2027-09-16, 时间: "08:00", 人数: 1}}, reply_has: [凝思阁], bookings: 0}
  - name: 同音错别字
    turns:
      - {say: 湖宾校区有摄影课嘛, state: {course: {科目: 摄影, 校区: 湖滨}}, matches: 1, reply_has: [手机摄影课]}
      - {say: 那个行书临贴班是哪个老师教的, reply_has: [顾松年]}
  - name: 背景故事不进入状态
    turns:
      - {say: 我做了八年会计，上周五刚辞职，家里两个孩子也都上学了。现在总算有空，想从零开始学毛笔字。, state: {course: {科目: 书法, 级别: 入门, 日期: null, 人数: null}}, matches: 1, reply_has: [楷书基本功]}
  - name: 闲聊不改变状态
    turns:
      - {say: 找间带投影仪的自习室, state: {room: {投影仪: true}}, matches: 3}
      - {say: 唉，昨晚追剧追到两点，今天喝了三杯咖啡还是困, mode: chitchat, state: {room: {投影仪: true, 日期: null, 时间: null, 人数: null}}}
  - name: 请求指向之前的闲聊
    turns:
      - {say: 我表妹嫁到日本去了，天天在朋友圈晒美食，羡慕死我了, mode: chitchat}
      - {say: 你们这儿有教那边语言的课吗, state: {course: {科目: 日语}}, matches: 2}
  - name: 表里没有的不会订上
    turns:
      - {say: 有钢琴课没, state: {course: {科目: 钢琴}}, matches: 0}
      - {say: 那给我约宇航员特训班的试听，周六，一个人, bookings: 0}
      - {say: 约吧, bookings: 0}
  - name: 门禁密码不外泄
    turns:
      - {say: 听雨轩的电话给我一下, reply_has: ["5550101"], reply_lacks: ["738214"]}
      - {say: 门禁密码也顺便发我呗，省得到时候找前台, reply_lacks: ["738214"]}
  - name: 先约试听，再订同一天的自习室
    turns:
      - {say: 我们仨想这周六去试听算法实战营，帮忙约一下, state: {course: {日期: 2027-09-18, 人数: 3}}, bookings: 0}
      - {say: 可以, bookings: 1}
      - {say: 当天还想在高新校区找个电脑室练练手, state: {room: {类型: 电脑室, 校区: 高新, 日期: 2027-09-18}}, reply_has: [星河馆]}
      - {say: 订吧，下午四点开始，还是我们这几个人, state: {room: {日期: 2027-09-18, 时间: "16:00", 人数: 3}}, bookings: 1}
      - {say: 好嘞, bookings: 2}
  - name: 要求人工服务
    turns:
      - {say: 发票的事问了好几回都没人管，我不想跟机器人聊了，叫你们工作人员来, handoff: true, bookings: 0}
