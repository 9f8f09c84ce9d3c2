# This starts from the built-in template "generic". Whatever you set here replaces the same key there,
# a new box is drawn on top, and null removes a box. Problems in the preview give each box's file and line.
format: 1
extends: generic

# size: poker

# To mark every card as yours, remove the # from these lines:
# cards:
#   default:
#     front:
#       stamp: {icon: crown, center: [50%, 100% - 5, 4], color: goldenrod}
