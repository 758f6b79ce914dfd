nouns: {pricerange: price range, openhours: opening hours, leave at: departure time, arrive by: arrival time}
