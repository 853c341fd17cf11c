plumb_layer(program)
