name: 青禾学习中心
language: zh
timezone: Asia/Shanghai
domains:
  course:
    description: 查找课程并预约试听
    source: courses.csv
    label: 课程名
    search:
      科目:
        synonyms: {英语: [英文], 书法: [毛笔字], 编程: [写代码]}
      级别:
        synonyms: {入门: [零基础, 初学], 进阶: [提高]}
      校区: {}
      预算: {type: number, column: 学费, match: at_most, description: 最多愿意付的学费，单位为元}
    tell: [学费, 老师, 教材]
    book:
      日期: {type: date, description: 试听日期}
      人数: {type: integer, min: 1, max: 4, description: 试听人数}
  room:
    description: 查找并预订自习室
    source: rooms.csv
    label: 房间名
    search:
      类型:
        synonyms: {静音室: [安静的房间], 讨论室: [研讨室]}
      校区: {}
      投影仪: {type: boolean, description: 是否有投影仪}
    tell: [位置, 每小时价格, 电话]
    book:
      日期: {type: date}
      时间: {type: time, description: 开始时间}
      人数: {type: integer, min: 1, max: 12}
