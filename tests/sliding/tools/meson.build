if get_option('b_sanitize') == 'none'
  test('sliding-train', find_program('train.sh'), args: [train_weights, make_weights], timeout: 300)
endif
