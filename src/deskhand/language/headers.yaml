# What the words of a column's header mean. A header need only contain one, in any form, and a role is taken only if
# the column's cells are of one of its types. The first role that fits wins. `only` words must end the header.
email: {types: [text, list], words: [email, e mail, 邮箱]}
phone: {types: [text, list], words: [phone, telephone, tel, mobile, whatsapp, fax, 电话, 手机]}
website: {types: [text, prose], words: [website, url, link, homepage, web, 网址, 网站]}
postcode: {types: [text], words: [postcode, post code, postal, zip, zipcode, 邮编]}
deposit: {types: [money, number], words: [deposit, bond, 押金, 定金]}
min_stay:
  types: [number, duration]
  words: [min stay, minimum stay, min nights, minimum nights, min days, minimum days, min hire, minimum hire, 最少晚数, 起订]
max_stay:
  types: [number, duration]
  words: [max stay, maximum stay, max nights, maximum nights, max days, maximum days, 最多晚数]
price:
  types: [money, number, text]
  words: [price, pricing, fee, fare, cost, rate, charge, rent, tariff, tuition, budget, preis, prix, precio, prezzo, prijs,
    价, 费, 租金, 人均]
stock:
  types: [number]
  words: [stock, quantity, qty, inventory, fleet, units, sites, pitches, number of rooms, total rooms, rooms available,
    库存, 数量]
capacity:
  types: [number]
  words: [capacity, sleeps, seats, seating, accommodates, occupancy, berths, guests, people, persons, pax, passengers,
    players, participants, attendees, delegates, covers, places, spaces, spots, group size, class size, party size,
    max group, max size, personen, capacite, 人数, 容量, 容纳, 名额, 座位]
duration:
  types: [duration]
  words: [duration, length, takes, lasts, time, minutes, mins, hours, hrs, nights, days, weeks, dauer, duree, 时长, 用时]
stars: {types: [number], words: [stars, 星级]}
rating: {types: [number], words: [rating, score, 评分]}
opening: {types: [time, text, list, prose], words: [opening, open, hours, 营业, 开放时间]}
check_in: {types: [time], words: [check in, checkin, check out, checkout, 入住, 退房]}
arrives: {types: [time], words: [arrives, ends, end, finish, until, 到达, 结束]}
departs: {types: [time], words: [departs, leaves, starts, begins, time, 出发, 发车, 开始, 时间]}
person:
  types: [text, list]
  only: [who, with, staff, stylist, barber, therapist, practitioner, doctor, dentist, vet, nurse, physio, clinician,
    teacher, tutor, instructor, trainer, coach, guide, leader, lecturer, professor, presenter, speaker, host, artist,
    technician, mechanic, groomer, consultant, adviser, advisor, specialist, provider, photographer, driver, chef,
    led by, taught by, run by, done by, 老师, 教练, 医生, 技师, 导游, 发型师]
address: {types: [text, list, prose], words: [address, street, meeting point, meeting place, adresse, 地址, 位置]}
area:
  types: [text, list, number]
  words: [area, location, district, neighbourhood, neighborhood, region, city, town, village, zone, borough, county,
    state, province, country, suburb, locality, campus, branch, venue, 区域, 地区, 城市, 商圈]
food: {types: [text, list], words: [cuisine, food, 菜系]}
kind: {types: [text, list], words: [type, kind, category, style, genre, subject, 类型, 类别, 种类]}
features:
  types: [list, text, prose]
  words: [amenities, facilities, features, includes, equipment, extras, activities, 设施, 配套]
notes:
  types: [text, list, prose]
  words: [notes, description, details, about, summary, overview, info, information, remarks, comments, 备注, 简介, 介绍, 说明]
