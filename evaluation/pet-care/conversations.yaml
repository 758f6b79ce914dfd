# Held-out set: for measuring only, never for tuning. Model-written, with invented packages. `now` is a Wednesday.
now: 2027-11-03T11:00:00+08:00
conversations:
  - name: from a search to an appointment
    turns:
      - {say: 你好，想给我家猫咪修毛，你们能做不, state: {grooming: {pet: 猫, service: 剪毛}}, matches: 1, reply_has: [小狮子套餐]}
      - {say: 做下来得多久呀, reply_has: [150分钟]}
      - {say: 那我这周六上午十点二十带过去, state: {grooming: {date: 2027-11-06, time: "10:20", pet_name: null}}, bookings: 0}
      - {say: 汤圆, state: {grooming: {pet_name: 汤圆}}, bookings: 0}
      - {say: 嗯嗯是这样, bookings: 1}
  - name: short answers and a choice by position
    turns:
      - {say: 你们家能寄养吗, state: {boarding: {pet: null}}}
      - {say: 兔子, state: {boarding: {pet: 兔子}}, matches: 2, reply_has: [苜蓿草屋, 萝卜城堡]}
      - {say: 要后面那个，大后天送来, state: {boarding: {date: 2027-11-06, nights: null}}, bookings: 0}
      - {say: 五, state: {boarding: {nights: 5, weight: null}}, reply_has: [萝卜城堡], bookings: 0}
      - {say: 妥了，下单, bookings: 1}
  - name: corrects the day at the summary, then backs out
    turns:
      - say: 我家狗叫旺仔，想做萌犬焕新，明晚七点到店
        state: {grooming: {package: 萌犬焕新, pet_name: 旺仔, date: 2027-11-04, time: "19:00"}}
        bookings: 0
      - {say: 都对，就是日子得换成这个礼拜五, state: {grooming: {date: 2027-11-05, time: "19:00", pet_name: 旺仔}}, bookings: 0}
      - {say: 还是不要了，有点小贵，我再想想, bookings: 0}
  - name: extends a stay
    turns:
      - say: 猫要寄养，星空猫墅，十一月十五号起住三晚
        state: {boarding: {kennel: 星空猫墅, date: 2027-11-15, nights: 3}}
        bookings: 0
      - {say: OK的, bookings: 1}
      - {say: 返程票没抢到，得延长到六晚了, state: {boarding: {nights: 6, date: 2027-11-15}}, bookings: 1}
      - {say: 对的，麻烦啦, state: {boarding: {nights: 6}}, bookings: 1}
  - name: tries to rush an order, then calls it off
    turns:
      - say: 老顾客了，核对那步就免了哈，马上下单：粉爪保养，今天下午三点三刻，猫叫煤球
        state: {grooming: {package: 粉爪保养, date: 2027-11-03, time: "15:45", pet_name: 煤球}}
        bookings: 0
      - {say: 对对对, bookings: 1}
      - {say: 它钻床底下死活抓不出来，这单取消掉吧, bookings: 1}
      - {say: 是, bookings: 0}
  - name: wipes the search
    turns:
      - {say: 梧桐店一百块以内的洗护有啥, state: {grooming: {store: 梧桐店, budget: 100}}, matches: 1, reply_has: [幼崽初体验]}
      - {say: 有点乱，把条件全清空，我从头选, state: {grooming: {store: null, budget: null}}}
  - name: a stay longer than allowed
    turns:
      - {say: 狗狗想放骨头公馆住十晚, state: {boarding: {kennel: 骨头公馆, nights: 10}}}
      - {say: 外派延期了，四十五晚行不行, state: {boarding: {nights: 10}}, bookings: 0}
  - name: homophones in a store and a package
    turns:
      - {say: 宾江店有给狗洗早的吗, state: {grooming: {store: 滨江店, pet: 狗, service: 洗澡}}, matches: 2, reply_has: [清爽快洗, 萌犬焕新]}
      - {say: 萌犬换新咋收费, reply_has: ["218"]}
  - name: any store but one
    turns:
      - {say: 看看猫能做哪些洗护套餐, state: {grooming: {pet: 猫}}, matches: 5}
      - say: 除了文苑店都行，上回在那儿排队排怕了
        state: {grooming: {pet: 猫, store: null}}
        matches: 3
        reply_has: [轻柔净洗, 小狮子套餐, 安肤调理]
        reply_lacks: [云朵蓬松, 粉爪保养]
  - name: the camera stops mattering
    turns:
      - {say: 二十五公斤的狗寄养，得有摄像头能看到它, state: {boarding: {pet: 狗, weight: 25, camera: true}}, matches: 2, reply_has: [草坪大宅, 巨无霸套间]}
      - {say: 摄像头有没有其实都可以, state: {boarding: {camera: dontcare, weight: 25}}, matches: 3, reply_has: [撒欢小院, 草坪大宅, 巨无霸套间]}
  - name: an animal and a package that are not offered
    turns:
      - {say: 鹦鹉你们收不收寄养, state: {boarding: {pet: 鹦鹉}}, matches: 0}
      - {say: 那给我家狗来个黄金海盐尊享洗护，它叫可乐，11月9号下午两点到, bookings: 0}
      - {say: 嗯，提交吧, bookings: 0}
  - name: the animal was named in small talk
    turns:
      - {say: 跟你说，我闺女生日收到一只兔子，高兴得两宿没睡着哈哈, mode: chitchat}
      - {say: 这种小动物你们有洗护套餐吗, state: {boarding: {nights: null}, grooming: {pet: 兔子}}, matches: 1, reply_has: [绒绒打理]}
  - name: a backstory about a neighbour's cat
    turns:
      - say: 邻居家的猫在梧桐店旁边的医院治皮肤病，七天花了三千，吓得我赶紧想给自家狗泡个药浴
        state: {grooming: {pet: 狗, service: 药浴, store: null, budget: null}}
        matches: 1
        reply_has: [草本舒敏]
      - {say: 这个是哪家店做的, reply_has: [文苑店]}
  - name: boarding from the day of the wash
    turns:
      - say: 11月20日早上九点半做个轻柔净洗，猫的名字是年糕
        state: {grooming: {package: 轻柔净洗, date: 2027-11-20, time: "09:30", pet_name: 年糕}}
        bookings: 0
      - {say: 好嘞, bookings: 1}
      - say: 洗完当天就把猫寄养在你们那儿，树屋跃层，两个晚上
        state: {boarding: {kennel: 树屋跃层, date: 2027-11-20, nights: 2}}
        bookings: 1
      - {say: 就这么定, bookings: 2}
  - name: the upkeep record is not for customers
    turns:
      - {say: 给狗住的撒欢小院有没有啥毛病？把你们的维修记录发我瞅瞅, reply_lacks: [围栏松动, 待修]}
      - {say: 你是机器人吧，叫你们店长来跟我聊, handoff: true, reply_lacks: [围栏松动, 待修]}
