name: 顺驰汽车服务台
language: zh
timezone: Asia/Shanghai
domains:
  租车:
    description: 查找并预订租赁车辆
    source: cars.csv
    label: 车名
    search:
      车型:
        synonyms: {越野车: [SUV], 商务车: [MPV]}
      门店: {description: 取车的门店}
      纯电: {type: boolean, description: 是否为纯电动车}
      预算: {type: number, column: 日租金, match: at_most, description: 每天租金的上限（元）}
    tell: [日租金, 座位数, 押金]
    book:
      日期: {type: date, description: 取车日期}
      时间: {type: time, description: 取车时间}
      天数: {type: integer, min: 1, max: 30, description: 租几天}
  养车:
    description: 查找维修保养店并预约到店
    source: workshops.csv
    label: 店名
    search:
      项目:
        synonyms: {保养: [换机油], 钣金喷漆: [补漆]}
      区域: {}
      价位:
        synonyms: {实惠: [便宜], 高端: [高档]}
      代步车: {type: boolean, description: 是否提供代步车}
    tell: [地址, 电话]
    book:
      日期: {type: date}
      时间: {type: time}
