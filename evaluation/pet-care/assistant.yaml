name: 毛球之家客服
language: zh
timezone: Asia/Shanghai
domains:
  grooming:
    description: 挑选宠物洗护套餐并预约到店时间
    source: packages.csv
    label: package
    search:
      pet:
        description: 宠物种类
        synonyms: {猫: [猫咪, 喵星人], 狗: [狗狗, 犬]}
      store: {description: 门店}
      service:
        description: 套餐包含的项目
        column: includes
        match: contains
        values: [洗澡, 剪毛, 剪指甲, 刷牙, 药浴, 开结]
        synonyms: {剪毛: [修毛, 做造型], 刷牙: [口腔清洁]}
      budget: {type: number, column: price, match: at_most, description: 最高预算（元）}
    tell: [store, includes, price, duration]
    book:
      date: {type: date, description: 到店日期}
      time: {type: time, description: 到店时间}
      pet_name: {description: 宠物的名字, ask: 宝贝叫什么名字？}
  boarding:
    description: 查找并预订宠物寄养笼舍
    source: kennels.csv
    label: kennel
    search:
      pet:
        description: 宠物种类
        required: true
        synonyms: {猫: [猫咪, 喵星人], 狗: [狗狗, 犬]}
      weight: {type: number, column: max_kg, match: at_least, min: 0.5, max: 80, description: 宠物体重（公斤）}
      camera: {type: boolean, description: 有摄像头，主人可远程查看}
    tell: [nightly_rate, max_kg, meals]
    book:
      date: {type: date, description: 送来的日期}
      nights: {type: integer, min: 1, max: 21, description: 寄养几晚}
