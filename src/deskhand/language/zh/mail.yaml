# The first line of a letter is its subject.
confirmed: |
  您在{{ business }}的预订：{{ reference }}
  您的预订已确认。
changed: |
  您在{{ business }}的预订已更改：{{ reference }}
  更改后的预订如下。
cancelled: |
  您在{{ business }}的预订已取消：{{ reference }}
  以下预订已取消。
reminder: |
  {{ business }}的预订提醒：{{ reference }}
  期待您的光临。
staff_confirmed: |
  新预订 {{ reference }}
  有顾客完成了预订。
staff_changed: |
  预订已更改 {{ reference }}
  顾客更改了预订，现在的内容如下。
staff_cancelled: |
  预订已取消 {{ reference }}
  顾客取消了预订。
staff_partial: |
  请核对预订 {{ reference }}
  同一次预订的其余部分未能完成，而这一部分无法撤销。
staff_unknown: |
  请核对预订 {{ reference }}
  您的预订系统没有告知是否已处理此订单。在您到工作台确认之前，该时段将一直保留。
staff_handoff: |
  {{ business }}有顾客在等待
  对话 {{ conversation }} 中的顾客要求人工服务，请到工作台回复。
booking: |
  {{ item }}{% if resource %}（{{ resource }}）{% endif %}
  {% if day %}{{ day }}{% if time %} {{ time }}{% endif %}{% if last_day %}至{{ last_day }}{% endif %}{% endif %}
  {% for name, value in values.items() %}{{ name }}：{{ value }}
  {% endfor %}{% if total %}总价：{{ total }}{% if is_from %}起{% endif %}{% endif %}
  预订编号：{{ reference }}
