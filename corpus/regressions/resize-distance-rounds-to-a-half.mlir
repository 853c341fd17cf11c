// The second column lies at 512 / 1025, and 1025 is 1024 in bf16, so the right neighbour is taken.
module attributes {plumb.format = 1, plumb.inputs = [[dense<[[[[3.0], [7.0]]]]> : tensor<1x1x2x1xbf16>]]} {
  func.func @f(%image: tensor<1x1x2x1xbf16>) -> tensor<1x1x3x1xbf16> {
    %scale = tosa.const_shape {values = dense<[1, 1, 1025, 512]> : tensor<4xindex>} : () -> !tosa.shape<4>
    %offset = tosa.const_shape {values = dense<0> : tensor<2xindex>} : () -> !tosa.shape<2>
    %border = tosa.const_shape {values = dense<[0, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
    %r = tosa.resize %image, %scale, %offset, %border {mode = NEAREST_NEIGHBOR} : (tensor<1x1x2x1xbf16>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x1x3x1xbf16>
    return %r : tensor<1x1x3x1xbf16>
  }
}
