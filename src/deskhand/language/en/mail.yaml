# The first line of a letter is its subject.
confirmed: |
  Your booking with {{ business }}: {{ reference }}
  Your booking is confirmed.
changed: |
  Your booking with {{ business }} has changed: {{ reference }}
  Your booking is now as follows.
cancelled: |
  Your booking with {{ business }} is cancelled: {{ reference }}
  This booking is cancelled.
reminder: |
  A reminder from {{ business }}: {{ reference }}
  We look forward to seeing you.
staff_confirmed: |
  New booking {{ reference }}
  A customer has booked.
staff_changed: |
  Changed booking {{ reference }}
  A customer has changed a booking. It is now as follows.
staff_cancelled: |
  Cancelled booking {{ reference }}
  A customer has cancelled.
staff_partial: |
  Please check booking {{ reference }}
  This was one part of a visit. The rest failed, and this part could not be undone.
staff_unknown: |
  Please check booking {{ reference }}
  Your booking system did not say whether it carried out this order. Its time is held until you settle it on the desk.
staff_handoff: |
  A customer of {{ business }} is waiting
  The customer in conversation {{ conversation }} has asked for a person. Answer on the desk.
booking: |
  {{ item }}{% if resource %} with {{ resource }}{% endif %}
  {% if day %}{{ day }}{% if time %} at {{ time }}{% endif %}{% if last_day %} to {{ last_day }}{% endif %}{% endif %}
  {% for name, value in values.items() %}{{ name | capitalize }}: {{ value }}
  {% endfor %}{% if total %}Total: {% if is_from %}from {% endif %}{{ total }}{% endif %}
  Reference: {{ reference }}
