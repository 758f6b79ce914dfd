# Whom a column is for, by the words of its header. `init` keeps a column private unless something shows that it is
# for customers: its role, its cells, or a `public` word. A `private` word outweighs all of those.
private:
  it may be a secret: [password, passcode, passphrase, pass code, passwort, pin, token, secret, key, keypad, keycode,
    keysafe, lockbox, lock box, padlock, combination, combo, login, username, credentials, ssid, alarm, wifi code,
    door code, gate code, entry code, access code, lock code, safe code, security code, discount code, promo, coupon,
    voucher code, 密码, 门禁, 口令]
  it is about a person: [owner, landlord, landlady, tenant, customer, client, patient, guest name, student name,
    booked, reserved, occupant, occupied, cleaner, housekeeper, caretaker, manager, keyholder, employee, contact name,
    contact person, host name, host id, host since, host location, host about, birth, dob, ssn, iban, bank, mobile,
    personal email, personal phone, home address, home phone, emergency, next of kin, 手机, 身份证, 私人, 房东, 业主, 客户]
  it is the business's own: [internal, private note, confidential, admin, hr, memo, remarks, comments, margin, profit,
    markup, revenue, income, earnings, sales, turnover, takings, supplier, vendor, wholesale, salary, wage, pay,
    commission, tax, cost price, purchase, buy price, trade price, our cost, unit cost, staff rate, staff price,
    staff note, staff only, net price, net rate, lowest price, floor price, paid, owed, owing, arrears, invoice,
    status, blacklisted, banned, complaint, repair, damage, maintenance, inspection, violation, insurance, serial,
    lease, contract, 备注, 内部, 成本, 进价, 利润, 供应商, 工资, 提成]
  it is a record's bookkeeping: [id, uuid, guid, objectid, fid, sku, index, slug, lat, latitude, lng, lon, longitude,
    geometry, geom, shape, coordinates, created, updated, modified, edited, scraped, last, calculated, image, photo,
    picture, thumbnail, 序号, 编号]
public: [description, summary, overview, about, floor, storey, bedrooms, beds, bathrooms, baths, size, sq, sqft, sqm,
  level, grade, difficulty, distance, ascent, elevation, age, language, view, setting, theme, colour, color, brand, make,
  model, gears, doors, transmission, fuel, weight, height, length, width, surface, credits, prerequisites, requirements,
  suitable, bring, dietary, allergens, menu, dishes, check in, check out, checkin, checkout, parking, pets, dogs, wifi,
  breakfast, accessibility, season, term, semester, department, format, room, section, directions, policy, 楼层, 面积,
  难度, 项目, 简介, 介绍]
