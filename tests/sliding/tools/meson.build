test('sliding-train', find_program('train.sh'), args: [train_model, make_model], timeout: 300)
