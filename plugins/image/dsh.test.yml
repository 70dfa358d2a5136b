workspace: tests/workspace

calls:
  - {tool: image_inspect, arguments: {path: bar.png}, expect: {format: png, width: 4, height: 2}}
  - {tool: image_resize, arguments: {path: bar.png, width: 8}, expect: {width: 8, height: 4}}
  - {tool: image_crop, arguments: {path: bar.png, x: 1, y: 0, width: 2, height: 2}, expect: {width: 2}}
  - {tool: image_convert, arguments: {path: bar.png, format: jpeg}, expect: {format: jpeg}}

prompts:
  - {say: "How many pixels wide is photo.jpg?", tool: image_inspect}
  - {say: Make photo.jpg 800 pixels wide, tool: image_resize, arguments: {width: 800}}
  - {say: Turn logo.png into a JPEG, tool: image_convert, arguments: {format: jpeg}}
