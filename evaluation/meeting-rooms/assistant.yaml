name: 云栖科技行政助手
language: zh
timezone: Asia/Shanghai
domains:
  会议室:
    description: 查找并预订会议室
    source: rooms.csv
    label: 名称
    search:
      楼栋:
        synonyms: {研发楼: [技术楼], 总部楼: [主楼]}
      人数: {type: integer, column: 容量, match: at_least, min: 1, max: 100, description: 参会人数}
      设备:
        match: contains
        values: [投影仪, 白板, 视频会议, 音响]
        synonyms: {投影仪: [投影, 幕布], 视频会议: [远程连线]}
      有窗: {type: boolean, description: 有窗户和自然光}
    tell: [楼栋, 位置, 容量, 设备, 分机]
    book:
      日期: {type: date}
      开始时间: {type: time}
      时长: {type: number, min: 0.5, max: 4, description: 单位为小时, ask: 会议要开多长时间？}
  班车:
    description: 查询从园区出发的班车并预约座位
    source: shuttles.csv
    label: 班次
    search:
      目的地:
        required: true
        synonyms: {高铁站: [火车站], 员工公寓: [宿舍]}
      最早出发: {type: time, column: 发车时间, match: at_least}
      最晚到达: {type: time, column: 到达时间, match: at_most}
    tell: [发车时间, 到达时间, 上车点]
    book:
      日期: {type: date}
      座位数: {type: integer, min: 1, max: 6}
