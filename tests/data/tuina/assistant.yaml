name: 青禾推拿
language: zh
timezone: Asia/Shanghai
region: CN
contact: [name, phone]
answers: answers.md
domains:
  项目:
    description: 预约推拿和理疗
    source: services.csv
    label: 名称
    search:
      技师: {match: contains}
    tell: [时长, 价格]
    book:
      日期: {type: date}
      时间: {type: time}
    diary:
      resource: {column: 技师}
      length: {column: 时长}
      hours: 10:00-20:00
      step: 30 min
    total: {column: 价格}
