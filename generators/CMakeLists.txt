plumb_layer(generators USES plumb_oracles)
