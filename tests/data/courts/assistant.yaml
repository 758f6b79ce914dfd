name: 东湖体育中心
language: zh
timezone: Asia/Shanghai
domains:
  场地:
    description: 查找并预订运动场地
    source: courts.csv
    label: 名称
    search:
      项目: {}
      区域: {}
      有灯光: {type: boolean}
    tell: [价格, 电话]
    book:
      日期: {type: date}
      时间: {type: time}
      人数: {type: integer, min: 1, max: 10}
