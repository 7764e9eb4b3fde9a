test('sliding-train', find_program('train.sh'), args: [train_weights, make_weights], timeout: 300)
