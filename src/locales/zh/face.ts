import type { face as en } from '../en/face';

export const face: typeof en = {
  face: {
    title: '人脸验证',
    help: '深度信念网络学习人脸特征；两张图像的特征足够相似，即判为同一人。余弦相似度与阈值的选法是本应用的解读。',
    drawn: {
      title: '绘制的人脸',
      help: '80 个虚构人物，每人 8 张。真实人脸请按人分文件夹导入，如 AT&T 的 ORL 人脸库。',
    },
    needsFaces: '人脸验证需要按人标注的图像：请按人分文件夹导入。',
    tooFewPeople: '只有 {{people}} 人。训练、验证和测试共需 {{fewest}} 个不同的人。',
    noPairs: '验证至少需要两个模型未见过的人，且其中一人有两张图像。',
    tooLarge: '{{rows, number}} 张人脸及其副本超过 {{limit, number}} 个像素。请调低 copies 或 size。',
    equations: { features: '特征', score: '接受条件' },
    metrics: {
      far: '错误接受率',
      frr: '错误拒绝率',
      validationAuc: '验证人群的 AUC',
      pixelAuc: '原始像素的 AUC',
      pixelEer: '原始像素的等错误率',
    },
    options: {
      frames: {
        label: '帧数',
        help: '为 1 时照片与照片比对；大于 1 时，取照片与某人多张图像的平均得分，如同视频比对。',
      },
      size: { label: '图像尺寸', help: '人脸缩放到的边长（像素）。' },
      equalise: { label: '直方图均衡化', help: '使每张图像的灰度均匀分布，消除曝光差异，但也抹去了肤色和发色的深浅。' },
      copies: { label: '副本数', help: '每张训练人脸经平移、镜像得到的副本数。' },
      testShare: { label: '测试比例', help: '按名称排在最后、只用于测试的人所占的比例。' },
    },
  },
  verification: {
    title: '相似度',
    help: '测试人群的图像在已开始学习的最高层上有多相似。拖动阈值：其右侧的样本对被接受。',
    genuine: '同一人（正样本对）',
    impostor: '不同人（负样本对）',
    score: '特征的余弦',
    share: '样本对占比',
    accept: '接受 →',
    threshold: '阈值 θ',
    reset: '按验证集',
    rates: 'FAR {{far}}，FRR {{frr}}。',
    people: '{{train}} 人用于训练，另 {{validation}} 人确定 θ，{{test}} 个陌生人用于测试。',
  },
  roc: {
    title: 'ROC 曲线',
    help: '同时展示所有阈值；竖线是当前阈值。在等错误率（EER）处，错误接受与错误拒绝一样多。',
    features: 'DBN，EER {{eer}}',
    pixels: '像素，EER {{eer}}',
  },
  separability: {
    title: 'ROC 曲线下面积',
    help: '正样本对得分高于负样本对的概率。每当未训练的新层接手，它都会下降。',
    test: '测试',
    validation: '验证',
    pixels: '像素',
  },
  worstClaims: {
    title: '最严重的错误',
    help: '在阈值错误一侧最远的样本对及其得分。',
    accepted: '错误接受',
    rejected: '错误拒绝',
    none: '无',
  },
  preprocessing: {
    title: '预处理',
    help: '读入的测试人脸，以及网络实际得到的图像。',
    read: '{{width}} × {{height}}',
    resized: '{{width}} × {{height}}',
    ready: '均衡化',
  },
};
