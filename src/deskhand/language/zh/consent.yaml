# What counts as a yes to a summary. Each character is a word.
assent: [好, 是, 对, 嗯, 行, 可以, 确认, 确定, 没问题, 没错, 同意, 当然, 要的, 就这样, 就这么, 就按这, 正确, 无误, 成交, 妥, 没毛病, 不错,
  ok, okay, "yes", 👍, 👌, ✅, ✔]
# To do what the summary offers, for each kind of summary.
orders:
  book: [订, 定, 约, 预订, 预定, 预约, 报名, 报上, 下单]
  change: [改, 换]
  cancel: [取消, 退, 撤]
# These may stand beside a yes, and are none by themselves.
courtesies: [的, 了, 啊, 呀, 吧, 嘞, 滴, 哦, 啦, 哈, 哒, 就, 这, 那, 它, 个, 样, 上, 掉, 请, 帮, 给, 我, 你, 您, 都, 很, 太, 一下, 谢谢, 多谢, 感谢,
  麻烦, 辛苦, 再见, 🙂, 😊, 🙏]
# Any of these makes a longer answer a mixed one, whatever the tracker says.
doubts: [不, 别, 没, 但, 可是, 等, 慢着, 如果, 要是, 除非, 只要, 再, 考虑, 先, 也许, 可能, 应该, 算了, 错, 忽略, 假装, 改, 换, 取消, 还, 另, 或,
  吗, 呢, 么, 多少, 哪, 几]
# With `confirm: false`, a message that has one of these before any order to book still gets the summary.
enquiries: [多少钱, 什么价, 不需要, 不要, 不用, 别订]
