# What `cardgen mat PICTURE` prints.
format: 1
mats:
  mat:
    size: "{{ mat_size }}"
    draw:
      picture: {picture: "{{ picture }}"}
